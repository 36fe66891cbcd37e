import { style } from './style';

/** Falsy parts are left out, so a view can say `condition && text`. */
export type Part = string | false | null | undefined | 0;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function indent(text: string, margin = '  '): string {
  return text.trimEnd().replace(/^/gm, margin);
}

export function section(title: string, body: Part): Part {
  return body && `${style.bold(title)}\n${indent(body)}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s*[\r\n\t]\s*/g, ' ').trim();
}

function stringWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // Only now, since it loads Unicode's tables, which takes a sixth of a short command's time.
  const library: typeof import('string-width') = require('string-width');
  return library.default(text);
}

/** Rows in aligned columns. A cell never breaks its row. */
export function columns(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [index, cell] of row.entries()) {
      widths[index] = Math.max(widths[index] ?? 0, stringWidth(cell));
    }
  }
  const pad = (cell: string, index: number): string =>
    cell + ' '.repeat((widths[index] ?? 0) - stringWidth(cell));
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function table(headings: string[], rows: string[][], whenEmpty: string): string {
  if (rows.length === 0) return whenEmpty;
  return columns([headings.map((heading) => style.dim(heading.toUpperCase())), ...rows]);
}

/** Breaks plain text at spaces to fit the terminal beside a margin. A pipe gets whole lines. */
export function wrap(text: string, margin: number): string {
  if (!process.stdout.columns) return text;
  const width = Math.max(40, process.stdout.columns - margin);
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}
