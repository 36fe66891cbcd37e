import { posix } from 'node:path';

/** A project's files at some revisions, as one tree, so that a sandbox need not know their kinds. */
export interface View {
  commit: string;
  /** Where commands start and paths are counted from. The rest of a monorepo lies around it. */
  folder: string;
  /** Each resource's folder. One with a `head` gets a `.git` that shows its history. */
  parts: { folder: string; head?: string; branch?: string }[];
  submodules: string[];
  /** Patterns to ignore, besides those in the tree's own files. */
  ignored: string[];
}

export function toDisk({ folder }: View, path: string): string {
  return folder ? posix.join(folder, path) : path;
}

/** A path outside the view's folder starts with `..`. */
export function fromDisk({ folder }: View, path: string): string {
  if (!folder) return path;
  if (path.startsWith(`${folder}/`)) return path.slice(folder.length + 1);
  return posix.relative(`/${folder}`, `/${path}`) || `../${posix.basename(folder)}`;
}
