import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from '../../e2e/support/playwright';
import { startProduct, temporaryFolder } from '../../e2e/support/product';
import { publish } from '../figures';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Half of the least that release 0.1.0 took on the machine of docs/benchmarks.md. */
const LIMIT_SECONDS = 47;

test('a fresh clone', async () => {
  const scratch = temporaryFolder();
  const clone = join(scratch, 'coppice');
  execFileSync('git', ['clone', '--quiet', ROOT, clone]);
  const started = performance.now();
  const product = await startProduct({ program: join(clone, 'bin/agents.mjs') });
  const seconds = (performance.now() - started) / 1000;
  await product.stop();
  rmSync(scratch, { recursive: true });
  publish({
    measure: 'A fresh clone to "Ready", with its packages in the store of pnpm',
    result: `${seconds.toFixed(0)} s`,
    target: `Under ${LIMIT_SECONDS} s`,
    met: seconds < LIMIT_SECONDS,
  });
});
