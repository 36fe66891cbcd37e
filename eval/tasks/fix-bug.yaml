intent: >-
  pageCount in src/pages.js drops the last page when it is not full: 11 items at 5 a page should be
  3 pages. Fix it.
files:
  src/pages.js: |
    export function pageCount(items, perPage) {
      return Math.floor(items / perPage);
    }
solution:
  src/pages.js: |
    export function pageCount(items, perPage) {
      return Math.ceil(items / perPage);
    }
check: |
  const { pageCount } = await load('src/pages.js');
  assert.deepEqual([0, 1, 5, 10, 11].map((items) => pageCount(items, 5)), [0, 1, 1, 2, 3]);
