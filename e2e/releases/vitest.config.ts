import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/releases/record.ts'],
    globalSetup: 'e2e/scenarios/support/cluster.ts',
    testTimeout: 300_000,
  },
});
