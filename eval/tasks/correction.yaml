intent: In src/retry.js, raise MAX_RETRIES to 5.
files:
  src/retry.js: |
    export const MAX_RETRIES = 2;
    export const DELAY_MS = 250;
solution:
  src/retry.js: |
    export const MAX_RETRIES = 5;
    export const DELAY_MS = 250;
check: |
  const { MAX_RETRIES, DELAY_MS } = await load('src/retry.js');
  assert.deepEqual([MAX_RETRIES, DELAY_MS], [5, 250]);
correction:
  about: retr
  guidance: Five is too few. Set MAX_RETRIES to 8 instead.
  solution:
    src/retry.js: |
      export const MAX_RETRIES = 8;
      export const DELAY_MS = 250;
  check: |
    const { MAX_RETRIES, DELAY_MS } = await load('src/retry.js');
    assert.deepEqual([MAX_RETRIES, DELAY_MS], [8, 250]);
