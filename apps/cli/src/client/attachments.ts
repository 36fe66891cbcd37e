import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { CoppiceError, requireAttachable } from '@coppice/core';

function sizeOf(path: string): number {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isFile()) return stats.size;
  throw new CoppiceError('not_found', `${path} is no file, so it cannot be attached.`);
}

export function readAttachments(
  paths: readonly string[] | undefined,
): { name: string; content: string }[] | undefined {
  requireAttachable((paths ?? []).map((name) => ({ name, size: sizeOf(name) })));
  return paths?.map((path) => ({ name: basename(path), content: readFileSync(path, 'base64') }));
}
