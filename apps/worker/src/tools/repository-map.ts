import { count, foldersOf } from '@coppice/core/base';

/** Lists the files down to some depth, and stands each deeper folder in for what it holds. */
function outline(paths: readonly string[], depth: number): string[] {
  const sizes = new Map<string, number>();
  for (const path of paths) {
    const folder = foldersOf(path)[depth];
    const name = folder ? `${folder}/` : path;
    sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  return [...sizes].map(([name, size]) =>
    name.endsWith('/') ? `${name} (${count(size, 'file')})` : name,
  );
}

/** The most detailed picture of some files that fits in `limit` characters. */
export function outlineFiles(paths: readonly string[], limit: number): string {
  const deepest = paths.reduce((most, path) => Math.max(most, foldersOf(path).length), 0);
  let lines: string[] = [];
  for (let depth = 0; depth <= deepest; depth++) {
    const finer = outline(paths, depth);
    // One line for a lone folder says nothing, so it gives way even to a list that must be cut.
    if (lines.length > 1 && finer.join('\n').length > limit) break;
    lines = finer;
  }
  const text = lines.join('\n');
  if (text.length <= limit) return text;
  const rest = `[… ${count(paths.length, 'file')} in all]`;
  return text.slice(0, text.lastIndexOf('\n', Math.max(limit - rest.length - 1, 0)) + 1) + rest;
}
