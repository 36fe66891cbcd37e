# yaml-language-server: $schema=../../schemas/actor.json
# A hosted model needs no file: anthropic/MODEL, openai/MODEL and google/MODEL are actors already.
name: local/coder
kind: model
provider: openai-compatible # or anthropic, openai, google
model: qwen3-coder
base_url: http://127.0.0.1:8080/v1
context_window: 32768
# api_key_env: MY_KEY
