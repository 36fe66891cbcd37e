import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const fromAxeBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const AXE = readFileSync(fromAxeBuilder.resolve('axe-core/axe.min.js'), 'utf8');

/** Not through AxeBuilder, which loads axe again for every run, and sends back all that passed. */
export async function violations(page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
    resultTypes: ['violations'],
    ...(runOnly && { runOnly }),
  });
  return found
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
