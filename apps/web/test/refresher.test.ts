import { MutationObserver, QueryObserver } from '@tanstack/react-query';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createQueries } from '../src/api/queries';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const after = (ms: number, value?) => new Promise((resolve) => setTimeout(resolve, ms, value));

/** A page that shows one number, which a server holds. An answer is as old as its request. */
function openPage(readMs = 10) {
  const { queries, refresher } = createQueries();
  const server = { value: 0, reads: 0, hangs: false };
  const queryFn = () => {
    server.reads++;
    return server.hangs ? new Promise(() => {}) : after(readMs, server.value);
  };
  const observer = new QueryObserver(queries, { queryKey: ['value'], queryFn });
  observer.subscribe(() => {});
  return {
    server,
    shown: () => observer.getCurrentResult().data,
    change(pace = 'brisk') {
      server.value++;
      refresher.readSoon(observer.getCurrentQuery(), pace);
    },
    request: (mutationFn, meta?) => new MutationObserver(queries, { mutationFn, meta }).mutate(),
  };
}

async function loadedPage() {
  const page = openPage();
  await pass(5000);
  page.server.reads = 0;
  return page;
}

test('a lone change is read at once, and a flow of them ever more seldom', async () => {
  const page = await loadedPage();
  page.change();
  await pass(20);
  expect([page.shown(), page.server.reads]).toEqual([1, 1]);

  for (let changes = 0; changes < 300; changes++) {
    page.change();
    await pass(10);
  }
  await pass(1000);
  expect(page.shown()).toBe(301);
  expect(page.server.reads).toBeLessThan(10);
});

test("a person's own change is read once, though both its notice and its answer call for that", async () => {
  const page = await loadedPage();
  void page.request(async () => {
    await after(50);
    page.change();
    await after(50);
  });
  await pass(120);
  expect(page.shown()).toBe(1);
  await pass(5000);
  expect(page.server.reads).toBe(1);
});

test("a person's own change does not wait for a read that hangs", async () => {
  const page = await loadedPage();
  page.server.hangs = true;
  page.change();
  await pass(20);
  page.server.hangs = false;
  void page.request(async () => page.server.value++);
  await pass(20);
  expect(page.shown()).toBe(2);
});

test("a person's own change during a page's first read is shown after it", async () => {
  const page = openPage(100);
  void page.request(async () => page.server.value++);
  await pass(250);
  expect(page.shown()).toBe(1);
});

test('output is not held back by a request', async () => {
  const page = await loadedPage();
  void page.request(() => new Promise(() => {}));
  page.change('instant');
  await pass(20);
  expect(page.shown()).toBe(1);
});

test('a request that hangs holds other changes back for half a second at most', async () => {
  const page = await loadedPage();
  void page.request(() => new Promise(() => {}));
  page.change();
  await pass(520);
  expect(page.shown()).toBe(1);
});

test('a request that keeps the queries neither holds a change back nor has anything read', async () => {
  const page = await loadedPage();
  void page.request(() => after(100), { keepsQueries: true });
  page.change();
  await pass(20);
  expect(page.shown()).toBe(1);
  await pass(5000);
  expect(page.server.reads).toBe(1);
});

test('however notices, requests and slow reads fall, the page ends up showing the last change', async () => {
  const ms = fc.integer({ min: 0, max: 700 });
  const kind = fc.constantFrom('instant', 'brisk', 'calm', 'request', 'request with no notice');
  const events = fc.array(fc.record({ kind, wait: ms, takes: ms }), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(ms, events, async (readMs, all) => {
    const page = openPage(readMs);
    for (const { kind, wait, takes } of all) {
      await pass(wait);
      if (!kind.startsWith('request')) page.change(kind);
      else
        void page.request(async () => {
          await after(takes);
          if (kind === 'request') page.change();
          else page.server.value++;
          await after(takes);
        });
    }
    await pass(10_000);
    expect(page.shown()).toBe(all.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
