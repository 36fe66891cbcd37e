import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import envPaths from 'env-paths';

/** A program that comes from the machine, and its package in each manager that has it. */
export interface Program {
  title: string;
  commands: string[];
  packages: { conda?: string; apt?: string; brew?: string };
  /** Where packages put it when that is not on PATH. */
  folders?: () => string[];
}

export const USER_FOLDERS = envPaths('coppice', { suffix: '' });
export const PROGRAM_CACHE = join(USER_FOLDERS.cache, 'programs');

/** The `bin` folders of the entries of `parent` whose names start with `prefix`. */
export function binFoldersIn(parent: string, prefix = ''): string[] {
  try {
    const names = readdirSync(parent).filter((name) => name.startsWith(prefix));
    return names.map((name) => join(parent, name, 'bin'));
  } catch {
    return [];
  }
}

export const BUBBLEWRAP: Program = {
  title: 'bubblewrap',
  commands: ['bwrap'],
  packages: { conda: 'bubblewrap', apt: 'bubblewrap' },
};

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
}

export function onPath(command: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, command))
    .find(isExecutable);
}

/** Every copy of a program: on PATH, in its usual places, then in the product's own cache. */
export function copiesOf(program: Program): string[] {
  const folders = [
    ...pathFolders(),
    ...(program.folders?.() ?? []),
    ...binFoldersIn(PROGRAM_CACHE),
  ];
  return program.commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .filter(isExecutable);
}
