name: sample/renamer
kind: playbook
description: Renames calc() everywhere
steps:
  - key: name
    question: What should calc() be called?
    options:
      cartTotal: node scripts/rename.js calc cartTotal
      totalOf: node scripts/rename.js calc totalOf
    choose: cartTotal
    rationale: It says what is added up
    confidence: 0.9
    writes: [src/**, test/**]
  - key: changelog
    run: node scripts/changelog.js 'Give calc() a clear name.'
    reads: [scripts/changelog.js]
    writes: [CHANGELOG.md]
