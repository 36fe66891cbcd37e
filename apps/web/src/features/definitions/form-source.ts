import { isSameData, rewriteSource } from '@coppice/core';
import type { FormField, Values } from './form-field';
import { asValues, readYaml } from './source';

/**
 * A file as it was last loaded or typed, and what the form has made of it since. The form's values
 * are always written into that text, so a value that is cleared and typed again, or hidden and
 * shown again, comes back with its comments and in its place.
 */
export interface FormEdit {
  text: string;
  values?: Values;
}

function isHidden(fields: FormField[], values: Values, key: string): boolean {
  const own = fields.filter((field) => field.key === key);
  return own.length > 0 && own.every((field) => field.when?.(values) === false);
}

/**
 * A key whose field the form has hidden would be refused, with nowhere to remove it. One that was
 * hidden in `written` too was put there by hand, and stays.
 */
function dropHidden(fields: FormField[], values: Values, written: Values[]): Values {
  const entries = Object.entries(values).flatMap(([key, value]): [string, unknown][] => {
    const wasHidden = (it: Values): boolean =>
      isHidden(fields, it, key) && isSameData(it[key], value);
    if (isHidden(fields, values, key)) return written.some(wasHidden) ? [[key, value]] : [];
    const list = fields.find((field) => field.key === key && field.type === 'list');
    if (list?.type !== 'list' || !Array.isArray(value)) return [[key, value]];
    const rows = written.flatMap((it) => it[key]).map(asValues);
    const kept = value.map((row) =>
      row === asValues(row) ? dropHidden(list.fields, row, rows) : row,
    );
    return [[key, kept]];
  });
  return Object.fromEntries(entries);
}

export function writeFormEdit(fields: FormField[], { text, values }: FormEdit): string {
  if (!values) return text;
  return rewriteSource(text, dropHidden(fields, values, [asValues(readYaml(text).value)]));
}
