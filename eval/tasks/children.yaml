intent: >-
  Set "license" to "MIT" in packages/api/package.json and in packages/web/package.json. Use one child
  plan for each of the two packages.
children: 2
files:
  packages/api/package.json: |
    { "name": "api", "license": "UNLICENSED" }
  packages/web/package.json: |
    { "name": "web", "license": "UNLICENSED" }
solution:
  packages/api/package.json: |
    { "name": "api", "license": "MIT" }
  packages/web/package.json: |
    { "name": "web", "license": "MIT" }
check: |
  for (const name of ['api', 'web']) {
    assert.deepEqual(JSON.parse(text(`packages/${name}/package.json`)), { name, license: 'MIT' });
  }
