import { createReadStream, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CoppiceError, type DefinitionUpload, MAX_DEFINITION_LENGTH } from '@coppice/core';

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist.',
  EACCES: 'cannot be read: permission is denied.',
  EISDIR: 'is a folder. For all the definitions in one, use: agents sync DIR',
  ENOTDIR: 'is not a folder.',
};

function unreadable(path: string, error: unknown): CoppiceError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new CoppiceError(
    'unreadable',
    `"${path}" ${CAUSES[code] ?? `cannot be read: ${message}`}`,
  );
}

/** Reads a file, or standard input for `-`. */
export async function readDefinition(file: string): Promise<DefinitionUpload> {
  const isPiped = file === '-';
  let source = '';
  try {
    for await (const part of (isPiped ? process.stdin : createReadStream(file)).setEncoding(
      'utf8',
    )) {
      source += part;
      // That is enough for the server to refuse it as too large.
      if (source.length > MAX_DEFINITION_LENGTH) break;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return isPiped
    ? { source, file: 'standard input', directory: process.cwd() }
    : { source, file, directory: dirname(resolve(file)) };
}

function definitionsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return definitionsUnder(path);
      return /\.(ya?ml|json)$/i.test(entry.name) ? [path] : [];
    });
}

export async function readDefinitionFolder(folder: string): Promise<DefinitionUpload[]> {
  let files: string[];
  try {
    files = definitionsUnder(folder).sort();
  } catch (error) {
    throw unreadable(folder, error);
  }
  if (files.length === 0) {
    throw new CoppiceError('not_found', `"${folder}" holds no .yaml, .yml or .json file.`);
  }
  const uploads: DefinitionUpload[] = [];
  for (const file of files) uploads.push(await readDefinition(file));
  return uploads;
}
