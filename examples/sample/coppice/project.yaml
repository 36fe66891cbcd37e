name: local/sample
description: A small tea shop to try Coppice on
resources:
  - name: shop
    type: git-checkout
    location: .. # relative to this file
checks:
  - name: tests
    run: node --test --test-reporter=spec
invariants:
  - name: playbooks
    text: Plans use the scripts and the definitions, and never change them
    protected: [scripts/**, coppice/**]
