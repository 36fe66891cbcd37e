import {
  type BlameView,
  count,
  type DatabaseReview,
  type DiffView,
  describeModeChange,
  type FileDiff,
  firstLine,
  formatSize,
  unescapeBytes,
} from '@coppice/core';
import { columns, lines, oneLine, type Part, paragraphs, section, table } from '../terminal/layout';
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

function renderDatabase({ resource, statements, schema }: DatabaseReview): Part {
  const ran = statements.map(({ sql, rows, destructive }) => [
    firstLine(sql.replace(/\s+/g, ' '), 70),
    rows === null ? '' : count(rows, 'row'),
    destructive ? style.red(`destructive: ${destructive}`) : '',
  ]);
  const changes = schema.map(({ object, old, new: next }) => {
    const definition = firstLine([old, next].filter(Boolean).join(' → ').replace(/\s+/g, ' '), 90);
    const [sign, colour] =
      old === null ? ['+', style.green] : next === null ? ['-', style.red] : ['~', style.yellow];
    return [colour(`${sign} ${oneLine(object)}`), definition];
  });
  return paragraphs(
    section(`SQL for ${resource}, as it ran on a copy`, columns(ran)),
    section(`Schema of ${resource}`, changes.length > 0 ? columns(changes) : 'Unchanged.'),
  );
}

function describeOmitted({ omitted, old_content, new_content }: FileDiff): string {
  const sizes = [old_content, new_content].flatMap((it) => (it ? formatSize(it.size) : []));
  return [omitted?.replace('_', ' '), sizes.join(' → ')].filter(Boolean).join(', ');
}

export function renderDiffStat({ files, databases }: DiffView): string {
  if (files.length === 0) return 'No changes.';
  const amounts = (added: number, deleted: number): string =>
    `${style.green(`+${added}`)} ${style.red(`-${deleted}`)}`;
  const total = (side: 'additions' | 'deletions'): number =>
    files.reduce((sum, file) => sum + file[side], 0);
  const rows = files.map((file) => [
    file.status,
    file.old_path ? `${file.old_path} → ${file.path}` : file.path,
    file.omitted ? describeOmitted(file) : amounts(file.additions, file.deletions),
    style.dim(file.steps.join(', ')),
    [describeModeChange(file), file.escaped && 'Bytes that are not UTF-8 are shown as \\xNN.']
      .filter(Boolean)
      .join(' '),
  ]);
  const summary = `${count(files.length, 'file')}, ${amounts(total('additions'), total('deletions'))}`;
  return paragraphs(lines(columns(rows), summary), ...databases.map(renderDatabase));
}

export function renderBlame({ path, ranges }: BlameView): string {
  const rows = ranges.map(({ side, start, end, step }) => [
    start === end ? `${start}` : `${start}-${end}`,
    side === 'new' ? 'written' : 'removed',
    step,
  ]);
  return table(['Lines', 'Change', 'Step'], rows, `No step changed a line of ${path}.`);
}

/** A terminal shows no carriage return, which matters in a file where only some lines have one. */
function showMixedLineEnds(patch: string): string {
  const lines = patch.slice(patch.indexOf('\n@@')).match(/(?<=\n)[-+ ][^\n]*/g) ?? [];
  return lines.every((line) => line.endsWith('\r')) ? patch : patch.replaceAll('\r\n', '^M\n');
}

export function renderDiff(diff: DiffView): string {
  const stat = renderDiffStat(diff);
  const patch = diff.files.map((file) => showMixedLineEnds(file.patch)).join('');
  return patch ? `${stat}\n\n${colourPatch(patch.replace(/\n$/, ''))}` : stat;
}

/** The patch as git would write it, with the bytes that the API had to escape. */
export function patchBytes({ files }: DiffView): Buffer {
  return Buffer.concat(
    files.flatMap(({ patch, escaped }) => {
      const hunks = escaped ? patch.indexOf('\n@@') : patch.length;
      return [Buffer.from(patch.slice(0, hunks)), unescapeBytes(patch.slice(hunks))];
    }),
  );
}
