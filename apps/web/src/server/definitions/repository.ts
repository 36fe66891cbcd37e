import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { CoppiceError, type Resource, suggest } from '@coppice/core';
import { execa } from 'execa';

function invalid(message: string): CoppiceError {
  return new CoppiceError('invalid', message);
}

async function ask(
  folder: string,
  ...args: string[]
): Promise<{ answer?: string; complaint: string }> {
  const { failed, stdout, stderr } = await execa('git', ['-C', folder, ...args], {
    reject: false,
    env: { LC_ALL: 'C' },
  });
  return { answer: failed ? undefined : stdout, complaint: stderr || 'git could not be run' };
}

export function isRelative(location: string): boolean {
  return !isAbsolute(location) && !/^~(\/|$)/.test(location);
}

/** The real path of a repository's root, from a path as a person writes it. */
export async function locateRepository(location: string, directory?: string): Promise<string> {
  if (isRelative(location) && !directory) {
    throw invalid(
      `"${location}" is relative, and there is no file that it could be relative to. Give a full path.`,
    );
  }
  const written =
    location.startsWith('~') && !isRelative(location)
      ? join(homedir(), location.slice(1))
      : location;
  const path = resolve(directory ?? '/', written);
  if (!existsSync(path))
    throw invalid(`${path} does not exist on the server. Give the path of a git repository.`);

  const folder = realpathSync(path);
  const { answer: prefix, complaint } = await ask(folder, 'rev-parse', '--show-prefix');
  if (prefix === undefined) {
    const isPlain = /not a git repository|Not a directory/.test(complaint);
    throw invalid(
      isPlain
        ? `${path} is not a git repository. Run "git init" there and make a first commit.`
        : `Cannot read ${path}: ${complaint}`,
    );
  }
  if (prefix) {
    const { answer: root } = await ask(folder, 'rev-parse', '--show-toplevel');
    throw invalid(`${path} is a folder inside the repository ${root}. Give the repository's root.`);
  }
  if ((await ask(folder, 'rev-parse', '--show-object-format')).answer !== 'sha1') {
    throw invalid(`${path} uses SHA-256 object names, which are not supported.`);
  }
  return folder;
}

/** The branch that a plan started now would land on. */
export async function targetBranch({
  location,
  branch,
}: Pick<Resource, 'location' | 'branch'>): Promise<string> {
  const folder = await locateRepository(location);
  const { answer: listing } = await ask(
    folder,
    'for-each-ref',
    '--format=%(refname:lstrip=2)',
    'refs/heads',
  );
  if (!listing)
    throw invalid(`${folder} has no commits yet. Make a first commit there, then try again.`);
  const target = branch ?? (await ask(folder, 'branch', '--show-current')).answer;
  if (!target)
    throw invalid(`${folder} is on no branch. Check one out, or set "branch" in the project.`);
  const branches = listing.split('\n');
  if (!branches.includes(target))
    throw invalid(`${folder} has no branch "${target}".${suggest(target, branches)}`);
  return target;
}
