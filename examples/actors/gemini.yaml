# yaml-language-server: $schema=../../schemas/actor.json
# Needs: npm install -g @google/gemini-cli
# docs/agents.md says what the agent can see and reach.
name: local/gemini
kind: acp
description: Gemini CLI, with the key in GEMINI_API_KEY
command:
  - gemini
  - --acp
env:
  - GEMINI_API_KEY
variables:
  GEMINI_CLI_TRUST_WORKSPACE: "true"
network:
  - generativelanguage.googleapis.com:443
auth_method: gemini-api-key
