import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '../../e2e/browser/support/fixtures';
import { startProduct } from '../../e2e/support/product';
import { publish, times } from '../figures';

const STREAMS = 200;
/** A quarter of what release 0.1.0 took on the machine of docs/benchmarks.md. */
const LIMIT_SECONDS = 28.5;

/** The most memory that a process under the launcher has ever held, in MB. */
function peakMemory({ launcher }, pattern: string) {
  const pid = execFileSync('pgrep', ['-P', String(launcher.pid), '-f', pattern], {
    encoding: 'utf8',
  }).trim();
  return Math.round(
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024,
  );
}

async function openStream({ url, token }, signal: AbortSignal) {
  const { body, status } = await fetch(`${url}/api/v1/events`, {
    headers: { authorization: `Bearer ${token}` },
    signal,
  });
  expect(status).toBe(200);
  const stream = { bytes: 0 };
  const count = new WritableStream({
    write: (chunk) => {
      stream.bytes += chunk.length;
    },
  });
  body.pipeTo(count).catch(() => {});
  return stream;
}

test('a tree of 200 children, with 200 live streams open', async ({ site }) => {
  // A peak of memory would otherwise be that of the benchmarks before this one.
  const { home, env, url } = site.product;
  await site.product.stop();
  site.product = await startProduct({ home, env, args: ['--port', new URL(url).port] });
  const stop = new AbortController();
  const streams = await Promise.all(
    Array.from({ length: STREAMS }, () => openStream(site.product, stop.signal)),
  );
  await site.define('actor', {
    name: 'leaf',
    kind: 'playbook',
    steps: [{ key: 'write', run: 'echo done > "leaf-$ARG_NAME"', reads: [] }],
  });
  await site.action('leaf', 'Write a file', {
    inputs_schema: { type: 'object', properties: { name: { type: 'string' } } },
  });

  async function secondsFor(size: number) {
    const children = Array.from({ length: size }, (_, at) => ({
      key: `child-${at}`,
      action: 'leaf',
      args: { name: `${at}` },
    }));
    const action = await site.playbook(`tree-${size}`, 'Fan out', [{ key: 'all', children }]);
    const { name } = await site.project({ checks: [] });
    const { plan_id } = await site.api('/plans', { action, project: name, profile: 'full-auto' });
    const ended = () =>
      site.sql("SELECT state FROM plans WHERE plan_id = $1 AND state IN ('applied', 'errored')", [
        plan_id,
      ]);
    await expect.poll(ended, { timeout: 600_000, intervals: [1000] }).toHaveLength(1);
    const { changes, created_at, completed_at } = await site.api(`/plans/${plan_id}`);
    expect(changes.files).toBe(size);
    return (Date.parse(completed_at) - Date.parse(created_at)) / 1000;
  }
  await secondsFor(10);
  const [hundred, twoHundred] = [await secondsFor(100), await secondsFor(200)];
  expect(Math.min(...streams.map(({ bytes }) => bytes))).toBeGreaterThan(10_000);
  stop.abort();

  const ratio = twoHundred / hundred;
  publish({
    measure: `A tree of 200 children, against 100, with ${STREAMS} live streams open`,
    result: `${twoHundred.toFixed(1)} s against ${hundred.toFixed(1)} s: ${times(ratio)}`,
    target: 'At most 2.1×',
    met: ratio <= 2.1,
  });
  publish({
    measure: 'That tree of 200 children',
    result: `${twoHundred.toFixed(1)} s`,
    target: `Under ${LIMIT_SECONDS} s`,
    met: twoHundred < LIMIT_SECONDS,
  });
  for (const [name, pattern, limit] of [
    ['worker', 'worker/dist', 400],
    ['web process', 'next', 300],
  ]) {
    const peak = peakMemory(site.product, pattern);
    publish({
      measure: `The ${name}'s peak memory in that run`,
      result: `${peak} MB`,
      target: `Under ${limit} MB`,
      met: peak < limit,
    });
  }
});
