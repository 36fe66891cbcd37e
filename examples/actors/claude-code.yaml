# yaml-language-server: $schema=../../schemas/actor.json
# Needs: npm install -g @agentclientprotocol/claude-agent-acp
# docs/agents.md says what the agent can see and reach.
name: local/claude-code
kind: acp
description: Claude Code, with ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN
command:
  - claude-agent-acp
env:
  - ANTHROPIC_API_KEY
  - CLAUDE_CODE_OAUTH_TOKEN
variables:
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
network:
  - api.anthropic.com:443
mode: acceptEdits
