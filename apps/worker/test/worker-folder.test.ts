import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimFolder, expireOtherFolders } from '../src/runtime/worker-folder';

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

test('an unused folder expires, unless its worker is alive', async () => {
  const home = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const own = await claimFolder(home);
  const alive = `${hostname()}-${process.ppid}`;
  for (const name of [alive, `${hostname()}-${NO_SUCH_PROCESS}`, 'container-1'])
    mkdirSync(join(home, 'workers', name));

  await expireOtherFolders(own, new Date(Date.now() + 60_000));

  expect(readdirSync(join(home, 'workers')).sort()).toEqual([basename(own), alive].sort());
});
