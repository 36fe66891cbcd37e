import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { PATIENT_COMPILER } from './packages/machine/src/v8-flags.js';

const QUEUE = process.env.TEST_QUEUE || 'postgres';
if (!['postgres', 'redis'].includes(QUEUE)) throw new Error('TEST_QUEUE is postgres or redis.');

/** Only for a test that hangs. The largest plan takes two minutes on a slow and busy machine. */
const BACKSTOP_MS = 300_000;

/** These start first, in this order, so that no long file is left to run alone at the end. */
const LONGEST = [
  'crashes',
  'isolation-contract',
  'resource-contract',
  'compatibility-model-plans',
  'agents',
  'children',
  'launcher',
  'backup',
  'correction-property',
];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => {
      const place = LONGEST.indexOf(basename(moduleId, '.test.ts'));
      return place < 0 ? LONGEST.length : place;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** Files share their loaded modules, so a test must leave no mock or global behind. */
const project = (name: string, include: string[], more = {}) => ({
  test: {
    name,
    include,
    isolate: false,
    unstubEnvs: true,
    experimental: { fsModuleCache: true },
    execArgv: PATIENT_COMPILER,
    testTimeout: BACKSTOP_MS,
    hookTimeout: BACKSTOP_MS,
    ...more,
  },
});

export default defineConfig({
  test: {
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      project('unit', ['{apps,packages}/*/test/**/*.test.ts', 'scripts/test/*.test.ts']),
      project('scenarios', ['e2e/scenarios/**/*.test.ts'], {
        globalSetup: 'e2e/scenarios/support/cluster.ts',
        provide: { queue: QUEUE },
      }),
      project('toolchains', ['e2e/toolchains/*.test.ts'], {
        globalSetup: 'e2e/scenarios/support/cluster.ts',
      }),
      project('chaos', ['e2e/chaos/*.test.ts']),
      project('cli', ['e2e/cli/**/*.test.ts']),
    ],
  },
});
