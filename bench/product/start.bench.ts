import { rmSync } from 'node:fs';
import { test } from '../../e2e/support/playwright';
import { startProduct, temporaryFolder } from '../../e2e/support/product';
import { median, ms, publish } from '../figures';

const STARTS = 5;

test('a second start', async () => {
  const home = temporaryFolder();
  const samples = [];
  for (let start = 0; start <= STARTS; start++) {
    const started = performance.now();
    const product = await startProduct({ home });
    samples.push(performance.now() - started);
    await product.stop();
  }
  rmSync(home, { recursive: true });
  const later = median(samples.slice(1));
  publish({
    measure: 'A later `agents up`, until it prints its link',
    result: `median ${ms(later)} (n = ${STARTS})`,
    target: 'Under 5 s',
    met: later < 5000,
  });
});
