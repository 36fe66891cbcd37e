name: sample/releaser
kind: playbook
description: Raises the version and closes the changelog
steps:
  - key: version
    run: node scripts/bump.js "$ARG_BUMP"
    reads: [scripts/bump.js]
    writes: [package.json]
  - key: changelog
    run: node scripts/changelog.js "$ARG_NOTE" && node scripts/close-changelog.js
    needs: [version]
    writes: [CHANGELOG.md]
