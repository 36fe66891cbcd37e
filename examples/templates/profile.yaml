# yaml-language-server: $schema=../../schemas/profile.json
name: local/careful
extends: supervised
gates:
  execute: 0.9 # asks unless every decision is at least this confident
  revert_from_execute: auto
