import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import {
  CoppiceError,
  isDatabase,
  isRemote,
  isRepository,
  type Project,
  type Resource,
  suggest,
} from '@coppice/core';
import { ShortPrograms } from '@coppice/machine/short-programs';

// Resources on this machine are looked at when they are defined. Those that need credentials are
// left to the worker, which alone has them.

function invalid(message: string): CoppiceError {
  return new CoppiceError('invalid', message);
}

const programs = new ShortPrograms({ ...process.env, LC_ALL: 'C' });

async function ask(
  folder: string,
  ...args: string[]
): Promise<{ answer?: string; complaint: string }> {
  const { status, output, errors } = await programs.run({
    argv: ['git', '-C', folder, ...args],
    env: {},
  });
  const answer = status === 0 ? output.toString().replace(/\n$/, '') : undefined;
  return { answer, complaint: errors.trimEnd() || 'git could not be run' };
}

export function isOnDisk(resource: Resource): boolean {
  return !isDatabase(resource) && !isRemote(resource.location);
}

export function isRelative(location: string): boolean {
  return !isAbsolute(location) && !/^~(\/|$)/.test(location);
}

/** The real path of a folder, from a path as a person writes it. */
export function locateFolder(location: string, directory?: string): string {
  if (isRelative(location) && !directory) {
    throw invalid(
      `"${location}" is relative, and there is no file that it could be relative to. Give a full path.`,
    );
  }
  const written =
    location.startsWith('~') && !isRelative(location)
      ? join(homedir(), location.slice(1))
      : location;
  const path = resolve(/* turbopackIgnore: true */ directory ?? '/', written);
  if (!existsSync(path)) throw invalid(`${path} does not exist on the server.`);
  if (!statSync(path).isDirectory()) throw invalid(`${path} is a file. Give the path of a folder.`);
  return realpathSync(path);
}

/** The root of the repository that a folder is in, and the way from there to the folder. */
export async function locateRepository(
  path: string,
): Promise<Pick<Resource, 'location' | 'folder'>> {
  const { answer, complaint } = await ask(
    path,
    'rev-parse',
    '--show-object-format',
    '--show-prefix',
  );
  if (answer === undefined) {
    throw invalid(
      /not a git repository/.test(complaint)
        ? `${path} is not in a git repository. Run "git init" there and make a first commit, or define a project with a resource of the type fs-directory.`
        : `Cannot read ${path}: ${complaint}`,
    );
  }
  const [format, ...lines] = answer.split('\n');
  const prefix = lines.join('\n');
  if (format !== 'sha1') {
    throw invalid(`${path} uses SHA-256 object names, which are not supported.`);
  }
  if (!prefix) return { location: path };
  const { answer: root = '' } = await ask(path, 'rev-parse', '--show-toplevel');
  return { location: root, folder: prefix.slice(0, -1) };
}

/** The branch that a plan started now would land on. */
export async function targetBranch({
  location,
  branch,
}: Pick<Resource, 'location' | 'branch'>): Promise<string> {
  const { location: folder } = await locateRepository(locateFolder(location));
  const { answer: listing } = await ask(
    folder,
    'for-each-ref',
    '--format=%(HEAD)%(refname:lstrip=2)',
    'refs/heads',
  );
  if (!listing)
    throw invalid(`${folder} has no commits yet. Make a first commit there, then try again.`);
  const lines = listing.split('\n');
  const checkedOut = lines.find((line) => line.startsWith('*'))?.slice(1);
  // A branch with no commit yet is not listed.
  const target = branch ?? checkedOut ?? (await ask(folder, 'branch', '--show-current')).answer;
  if (!target)
    throw invalid(`${folder} is on no branch. Check one out, or set "branch" in the project.`);
  const branches = lines.map((line) => line.slice(1));
  if (!branches.includes(target))
    throw invalid(`${folder} has no branch "${target}".${suggest(target, branches)}`);
  return target;
}

/** The project with each local repository's branch settled, as a plan keeps it. */
export async function withBranches(project: Project): Promise<Project> {
  const settle = async (resource: Resource): Promise<Resource> =>
    isRepository(resource) && isOnDisk(resource)
      ? { ...resource, branch: await targetBranch(resource) }
      : resource;
  return { ...project, resources: await Promise.all(project.resources.map(settle)) };
}

export async function requireCommitted(
  { location, folder }: Resource,
  branch: string,
): Promise<void> {
  const { answer } = await ask(location, 'cat-file', '-t', `refs/heads/${branch}:${folder}`);
  if (answer === 'tree') return;
  throw invalid(
    `The branch ${branch} of ${location} has no folder ${folder}. Commit it first, or use the type fs-directory.`,
  );
}
