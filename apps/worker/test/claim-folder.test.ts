import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimFolder } from '../src/sandbox/pool';

const NO_SUCH_PROCESS = 2 ** 22 + 1;

test("takes over a dead worker's folder, but not that of a host with a longer name", async () => {
  const home = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [dead, neighbour] = ['', '-2'].map((more) => `${hostname()}${more}-${NO_SUCH_PROCESS}`);
  mkdirSync(join(home, 'workers', dead, 'mirrors'), { recursive: true });
  mkdirSync(join(home, 'workers', neighbour));

  const own = await claimFolder(home);

  expect(readdirSync(own)).toContain('mirrors');
  expect(readdirSync(join(home, 'workers')).sort()).toEqual([basename(own), neighbour].sort());
});
