// For a benchmark that starts its own product, and so needs none of the browser tests' fixtures.
export { test } from '@playwright/test';
