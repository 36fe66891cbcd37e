import { type BlameView, count, type DiffView } from '@coppice/core';
import { columns, lines, table } from '../terminal/layout';
import { style } from '../terminal/style';

/** A line means one thing in a file's header and another in a hunk: `--- a` may be a deletion. */
function colourPatch(patch: string): string {
  let isHeader = true;
  const coloured = patch.split('\n').map((line) => {
    if (line.startsWith('diff --git ')) isHeader = true;
    if (line.startsWith('@@')) {
      isHeader = false;
      return style.cyan(line);
    }
    if (isHeader) return style.bold(line);
    if (line.startsWith('+')) return style.green(line);
    return line.startsWith('-') ? style.red(line) : line;
  });
  return coloured.join('\n');
}

export function renderDiffStat({ files }: DiffView): string {
  if (files.length === 0) return 'No changes.';
  const amounts = (added: number, deleted: number): string =>
    `${style.green(`+${added}`)} ${style.red(`-${deleted}`)}`;
  const total = (side: 'additions' | 'deletions'): number =>
    files.reduce((sum, file) => sum + file[side], 0);
  const rows = files.map((file) => [
    file.status,
    file.old_path ? `${file.old_path} → ${file.path}` : file.path,
    file.omitted?.replace('_', ' ') ?? amounts(file.additions, file.deletions),
    style.dim(file.steps.join(', ')),
  ]);
  return lines(
    columns(rows),
    `${count(files.length, 'file')}, ${amounts(total('additions'), total('deletions'))}`,
  );
}

export function renderBlame({ path, ranges }: BlameView): string {
  const rows = ranges.map(({ side, start, end, step }) => [
    start === end ? `${start}` : `${start}-${end}`,
    side === 'new' ? 'written' : 'removed',
    step,
  ]);
  return table(['Lines', 'Change', 'Step'], rows, `No step changed a line of ${path}.`);
}

export function renderDiff(diff: DiffView): string {
  const stat = renderDiffStat(diff);
  return diff.patch ? `${stat}\n\n${colourPatch(diff.patch.replace(/\n$/, ''))}` : stat;
}
