import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DiskWatch } from '../src/isolation/disk-watch';

const MB = 2 ** 20;

/** A command writes while another program on the disk deletes more than that. */
async function writeBesideADeletion(bytes: number, how: 'look' | 'lastLook') {
  const parent = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const [folder, other] = [join(parent, 'work'), join(parent, 'other')];
  mkdirSync(folder);
  writeFileSync(other, Buffer.alloc(16 * MB, 1));
  const watch = new DiskWatch([folder], MB);
  // The last look comes however short a time ago the one before it was.
  if (how === 'lastLook') await watch.look();
  writeFileSync(join(folder, 'built'), Buffer.alloc(bytes, 1));
  rmSync(other);
  return watch[how]();
}

test.each(['look', 'lastLook'])('space that others free hides no excess from %s', async (how) => {
  expect(await writeBesideADeletion(3 * MB, how)).toBe('disk');
  expect(await writeBesideADeletion(MB / 2, how)).toBeUndefined();
});
