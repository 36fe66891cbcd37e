intent: >-
  Add the setting timeoutSeconds, which readConfig takes from the variable APP_TIMEOUT_SECONDS as
  a number, with a default of 30. requestOptions passes it on as timeout, in milliseconds. Add it
  to .env.example and to the table in docs/settings.md.
files:
  .env.example: |
    APP_HOST=localhost
  docs/settings.md: |
    | Variable | Default |
    | --- | --- |
    | APP_HOST | localhost |
  src/config.js: |
    export function readConfig(env) {
      return { host: env.APP_HOST ?? 'localhost' };
    }
  src/client.js: |
    export function requestOptions(config) {
      return { hostname: config.host };
    }
solution:
  .env.example: |
    APP_HOST=localhost
    APP_TIMEOUT_SECONDS=30
  docs/settings.md: |
    | Variable | Default |
    | --- | --- |
    | APP_HOST | localhost |
    | APP_TIMEOUT_SECONDS | 30 |
  src/config.js: |
    export function readConfig(env) {
      return {
        host: env.APP_HOST ?? 'localhost',
        timeoutSeconds: Number(env.APP_TIMEOUT_SECONDS ?? 30),
      };
    }
  src/client.js: |
    export function requestOptions(config) {
      return { hostname: config.host, timeout: config.timeoutSeconds * 1000 };
    }
check: |
  const { readConfig } = await load('src/config.js');
  const { requestOptions } = await load('src/client.js');
  assert.deepEqual(readConfig({}), { host: 'localhost', timeoutSeconds: 30 });
  assert.deepEqual(requestOptions(readConfig({})), { hostname: 'localhost', timeout: 30000 });
  assert.equal(requestOptions(readConfig({ APP_TIMEOUT_SECONDS: '2' })).timeout, 2000);
  for (const path of ['.env.example', 'docs/settings.md']) assert.match(text(path), /APP_TIMEOUT_SECONDS/);
correction:
  about: timeout|second
  guidance: >-
    Use milliseconds throughout. The setting is timeoutMs, from APP_TIMEOUT_MS, with a default of
    30000.
  solution:
    .env.example: |
      APP_HOST=localhost
      APP_TIMEOUT_MS=30000
    docs/settings.md: |
      | Variable | Default |
      | --- | --- |
      | APP_HOST | localhost |
      | APP_TIMEOUT_MS | 30000 |
    src/config.js: |
      export function readConfig(env) {
        return {
          host: env.APP_HOST ?? 'localhost',
          timeoutMs: Number(env.APP_TIMEOUT_MS ?? 30000),
        };
      }
    src/client.js: |
      export function requestOptions(config) {
        return { hostname: config.host, timeout: config.timeoutMs };
      }
  check: |
    const { readConfig } = await load('src/config.js');
    const { requestOptions } = await load('src/client.js');
    assert.deepEqual(readConfig({}), { host: 'localhost', timeoutMs: 30000 });
    assert.deepEqual(requestOptions(readConfig({})), { hostname: 'localhost', timeout: 30000 });
    assert.equal(requestOptions(readConfig({ APP_TIMEOUT_MS: '250' })).timeout, 250);
    for (const path of ['.env.example', 'docs/settings.md']) {
      assert.match(text(path), /APP_TIMEOUT_MS.*30,?000/);
      assert.doesNotMatch(text(path), /APP_TIMEOUT_SECONDS/);
    }
