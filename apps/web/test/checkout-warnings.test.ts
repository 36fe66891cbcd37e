import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkoutWarnings } from '../src/server/plans/checkout-warnings';

const warningsAt = (location, more = {}, directory = undefined) =>
  checkoutWarnings(
    { resources: [{ name: 'app', type: 'git-checkout', branch: 'main', location, ...more }] },
    directory,
  );

test('uncommitted work is named, with no program of the repository run and nothing written', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' };
  const git = (...args) => execFileSync('git', args, { cwd: folder, env });
  const put = (path, text) => writeFileSync(join(folder, path), text);
  mkdirSync(join(folder, 'api'));
  put('.gitattributes', 'edited filter=a=b.c\napi/touched filter=long\n');
  for (const path of ['edited', 'api/touched']) put(path, 'one');
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'user.name=Test', '-c', 'user.email=test@localhost', 'commit', '--message=Start');
  expect(await warningsAt(folder)).toEqual([]);

  for (const key of ['core.fsmonitor', 'filter.a=b.c.clean', 'filter.long.process'])
    git('config', key, 'touch .git/ran; false');
  git('config', 'filter.long.required', 'true');
  put('edited', 'two');
  put('new', '');
  utimesSync(join(folder, 'api/touched'), 1, 1);
  const index = readFileSync(join(folder, '.git/index'));
  expect(await warningsAt(folder)).toEqual([expect.stringContaining(`edited, new in ${folder}.`)]);
  expect(await warningsAt(folder, { folder: 'api' })).toEqual([]);
  expect(await warningsAt(folder, { type: 'fs-directory' })).toEqual([]);
  expect(existsSync(join(folder, '.git/ran'))).toBe(false);
  expect(readFileSync(join(folder, '.git/index'))).toEqual(index);
});

test('only someone in a clone of a remote project is told that the plan sees what is pushed', async () => {
  const remote = 'http://127.0.0.1/shop.git';
  expect(await warningsAt(remote)).toEqual([]);
  expect(await warningsAt(remote, {}, '/src/shop')).toEqual([
    expect.stringContaining('not pushed'),
  ]);
});
