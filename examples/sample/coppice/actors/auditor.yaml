name: sample/auditor
kind: playbook
description: Reads the source and the tests
steps:
  - key: untested
    run: node scripts/untested.js
    writes: []
