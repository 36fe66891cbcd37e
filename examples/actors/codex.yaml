# yaml-language-server: $schema=../../schemas/actor.json
# Needs: npm install -g @agentclientprotocol/codex-acp
# docs/agents.md says what the agent can see and reach.
name: local/codex
kind: acp
description: Codex, with the key in CODEX_API_KEY or OPENAI_API_KEY
command:
  - codex-acp
env:
  - CODEX_API_KEY
  - OPENAI_API_KEY
network:
  - api.openai.com:443
auth_method: api-key
mode: agent-full-access
