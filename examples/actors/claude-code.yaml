# yaml-language-server: $schema=../../schemas/actor.json
# Needs: npm install -g @agentclientprotocol/claude-agent-acp
# docs/agents.md says what the agent can see and reach.
name: local/claude-code
kind: acp
description: Claude Code, with the key in ANTHROPIC_API_KEY
command:
  - claude-agent-acp
env:
  - ANTHROPIC_API_KEY
variables:
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
network:
  - api.anthropic.com:443
mode: acceptEdits
