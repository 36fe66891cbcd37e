import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './tasks.mjs';

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export function git(cwd, args, input) {
  execFileSync('git', args, { cwd, env, input, stdio: 'pipe' });
}

/** A new repository in `folder`, whose one commit has the task's files, after `change` if that is given. */
export async function makeRepository(folder, task, change) {
  const location = mkdtempSync(join(folder, `${task.name}-`));
  writeFiles(location, task.files);
  git(location, ['init', '--quiet', '--initial-branch=main']);
  git(location, ['config', 'user.name', 'Coppice']);
  git(location, ['config', 'user.email', 'coppice@localhost']);
  await change?.(location);
  git(location, ['add', '--all']);
  git(location, ['commit', '--quiet', '--allow-empty', '--message', 'Start']);
  return location;
}
