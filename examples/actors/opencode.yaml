# yaml-language-server: $schema=../../schemas/actor.json
# Needs: npm install -g opencode-ai
# docs/agents.md says what the agent can see and reach.
name: local/opencode
kind: acp
description: opencode, with the models and keys that it is set up with
command:
  - opencode
  - acp
env:
  - OPENCODE_CONFIG_CONTENT
  - ANTHROPIC_API_KEY
  - OPENAI_API_KEY
  - GOOGLE_GENERATIVE_AI_API_KEY
variables:
  OPENCODE_DISABLE_AUTOUPDATE: "1"
  OPENCODE_DISABLE_PROJECT_CONFIG: "1"
mounts:
  - ~/.config/opencode/opencode.json
  - ~/.config/opencode/opencode.jsonc
  - ~/.local/share/opencode/auth.json
network: true
mode: build
