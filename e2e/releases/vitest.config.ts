import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/releases/**/record.ts'],
    // The default reporter does not say why a recording was skipped.
    reporters: 'verbose',
    globalSetup: 'e2e/scenarios/support/cluster.ts',
    testTimeout: 300_000,
  },
});
