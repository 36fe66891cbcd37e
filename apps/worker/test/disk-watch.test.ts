import { mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DiskWatch } from '../src/isolation/disk-watch';

const MB = 2 ** 20;
/** As when other programs free as much as the command takes. */
const steadyFreeSpace = () => 10_000 * MB;

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function afterWriting(bytes: number, how: 'look' | 'lastLook') {
  const folder = newFolder();
  const watch = new DiskWatch([folder], MB, steadyFreeSpace);
  // The last look comes however short a time ago the one before it was.
  if (how === 'lastLook') await watch.look();
  writeFileSync(join(folder, 'built'), Buffer.alloc(bytes, 1));
  return watch[how]();
}

test.each(['look', 'lastLook'])('space that others free hides no excess from %s', async (how) => {
  expect(await afterWriting(3 * MB, how)).toBe('disk');
  expect(await afterWriting(MB / 2, how)).toBeUndefined();
});

test('to move a file that is larger than the limit is no excess', async () => {
  const folder = newFolder();
  const large = join(folder, 'large');
  writeFileSync(large, Buffer.alloc(3 * MB, 1));
  await vi.waitUntil(() => Date.now() > statSync(large).ctimeMs + 50, { timeout: 60_000 });
  const watch = new DiskWatch([folder], MB, steadyFreeSpace);
  renameSync(large, join(folder, 'moved'));
  expect(await watch.lastLook()).toBeUndefined();
});
