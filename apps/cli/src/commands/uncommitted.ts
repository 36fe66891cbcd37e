import { spawnSync } from 'node:child_process';
import { listSome } from '@coppice/core';

/** A warning if a checkout has work that is in no commit, and so in no plan's sandbox. */
export function describeUncommitted(directory: string): string | undefined {
  const args = [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=normal',
  ];
  const { stdout } = spawnSync('git', args, {
    cwd: directory,
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });
  const paths = (stdout ?? '')
    .split('\0')
    .slice(0, -1)
    .map((line) => line.slice(3));
  if (paths.length === 0) return undefined;
  return `Warning: the plan starts from the last commit, and cannot see your uncommitted changes to ${listSome(paths)}. If it needs them, cancel it, commit them and start again.`;
}
