# yaml-language-server: $schema=../../schemas/project.json
name: local/shop
resources:
  - name: app
    type: git-checkout
    location: ~/src/shop
    branch: main # default: the repository's current branch
    apply: merge # or branch, or none
setup: npm ci # the only command that may use the network, unless `network` says more
checks:
  - { name: tests, run: npm test }
  - { name: lint, run: npm run lint, required: false }
protected: [.github/**]
invariants:
  - Keep the public API compatible
secrets: [] # names in the worker's environment, such as NPM_TOKEN
network: false
automation_profile: supervised
# approvals: { required: 2, allow_author: false } # for Apply, whatever the profile
