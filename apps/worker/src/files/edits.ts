import { createHash } from 'node:crypto';
import { type Change, combine, type FileMode, type FileVersion } from '@coppice/core/content';

/** File contents by their SHA-256. */
export type Contents = ReadonlyMap<string, Buffer>;

export type LoadContents = (hashes: string[]) => Promise<Contents>;

export interface FileContent {
  mode: FileMode;
  bytes: Buffer;
}

/** Changes together with the contents that they refer to. */
export interface Edit {
  changes: Change[];
  contents: Contents;
}

export interface Replacement {
  path: string;
  old: FileContent | null;
  new: FileContent | null;
}

export function hashBytes(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function versionOf(content: FileContent | null): FileVersion | null {
  return content && { mode: content.mode, hash: hashBytes(content.bytes) };
}

export function toEdit(replacements: readonly Replacement[]): Edit {
  const contents = new Map<string, Buffer>();
  const keep = (content: FileContent | null): FileVersion | null => {
    const version = versionOf(content);
    if (version && content) contents.set(version.hash, content.bytes);
    return version;
  };
  const changes = replacements.map((it) => ({
    path: it.path,
    old: keep(it.old),
    new: keep(it.new),
  }));
  return { changes: combine(changes), contents };
}

export function requireContent(contents: Contents, hash: string): Buffer {
  const bytes = contents.get(hash);
  if (!bytes) throw new Error(`The content ${hash} is not stored.`);
  return bytes;
}
