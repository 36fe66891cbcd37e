import type { FileDiff } from '@coppice/core';

type Folder = Map<string, Folder | FileDiff>;

export interface TreeRow {
  /** A folder's ends with a slash. */
  path: string;
  name: string;
  depth: number;
  file?: FileDiff;
}

function toFolders(files: FileDiff[]): Folder {
  const root: Folder = new Map();
  for (const file of files) {
    // A folder's name keeps its slash, so that a file which became a folder is listed as both.
    const names = file.path.split(/(?<=\/)/);
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Map());
      folder = folder.get(name) as Folder;
    }
    folder.set(names.at(-1) ?? '', file);
  }
  return root;
}

/** A folder that holds only another folder shares its row. */
function joined(name: string, folder: Folder): [string, Folder] {
  const [[innerName, inner] = []] = folder;
  return folder.size === 1 && inner instanceof Map
    ? joined(name + innerName, inner)
    : [name, folder];
}

export function toTreeRows(files: FileDiff[], closed: ReadonlySet<string>): TreeRow[] {
  const rowsIn = (folder: Folder, parent: string, depth: number): TreeRow[] =>
    [...folder].flatMap(([name, entry]) => {
      if (!(entry instanceof Map)) return { path: entry.path, name, depth, file: entry };
      const [label, inner] = joined(name, entry);
      const row = { path: parent + label, name: label.slice(0, -1), depth };
      return closed.has(row.path) ? row : [row, ...rowsIn(inner, row.path, depth + 1)];
    });
  return rowsIn(toFolders(files), '', 0);
}
