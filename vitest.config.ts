import { defineConfig } from 'vitest/config';
import { PATIENT_COMPILER } from './packages/machine/src/v8-flags.ts';

const QUEUE = process.env.TEST_QUEUE || 'postgres';
if (!['postgres', 'redis'].includes(QUEUE)) throw new Error('TEST_QUEUE is postgres or redis.');

/** Only for a test that hangs. The largest plan takes two minutes on a slow and busy machine. */
const BACKSTOP_MS = 300_000;

const scenarios = (name: string, files: string, queue: string) => ({
  test: {
    name,
    include: [`e2e/scenarios/${files}.test.ts`],
    globalSetup: 'e2e/scenarios/support/cluster.ts',
    provide: { queue },
    // Each file has its own database and workers, so they can share the loaded modules.
    isolate: false,
    execArgv: PATIENT_COMPILER,
    testTimeout: BACKSTOP_MS,
    hookTimeout: BACKSTOP_MS,
  },
});

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/test/**/*.test.ts', 'scripts/test/*.test.ts'],
          testTimeout: 60_000,
        },
      },
      scenarios('scenarios', '**/*', QUEUE),
      scenarios('redis', 'queue', 'redis'),
      {
        test: {
          name: 'chaos',
          include: ['e2e/chaos/*.test.ts'],
          testTimeout: BACKSTOP_MS,
          hookTimeout: BACKSTOP_MS,
        },
      },
      {
        test: {
          name: 'cli',
          include: ['e2e/cli/**/*.test.ts'],
          testTimeout: BACKSTOP_MS,
          hookTimeout: BACKSTOP_MS,
        },
      },
    ],
  },
});
