import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE } from '@coppice/core';
import { execa } from 'execa';
import type { Api } from '../client/api';
import { readDefinitionFolder } from '../client/definition-files';
import { ROOT } from '../installation';

async function copySample(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  cpSync(join(ROOT, 'examples', 'sample'), draft, { recursive: true });
  // The person's hooks, signing and GIT_* variables are meant for their own repositories.
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', args, { cwd: draft, env, extendEnv: false });
  await git('init', '--initial-branch=main');
  await git('add', '--all');
  const identity = ['-c', 'user.name=Coppice', '-c', 'user.email=coppice@localhost'];
  await git(...identity, 'commit', '--message=Start the shop');
  renameSync(draft, folder);
}

/** Makes what is missing of the sample, and leaves alone what the person has changed. */
export async function ensureSample(home: string, api: Api): Promise<void> {
  const folder = join(home, 'sample');
  if (!existsSync(folder)) await copySample(folder);
  const { projects } = await api.projects.list({ archived: true });
  if (projects.some((project) => project.name === SAMPLE.project)) return;
  await api.sync({ files: await readDefinitionFolder(join(folder, 'coppice')) });
}
