import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['bench/engine/*.bench.ts'],
    globalSetup: 'e2e/scenarios/support/cluster.ts',
    provide: { isDurable: true },
    experimental: { fsModuleCache: true },
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 1_800_000,
    hookTimeout: 600_000,
  },
});
