import { parseDocument, stringify } from 'yaml';

export function toSource(definition: unknown): string {
  return stringify(definition, { lineWidth: 0 });
}

/** Sets one field of a definition's YAML, or with no value removes it. It keeps its comments and the rest of its layout. */
export function amendSource(source: string, path: (string | number)[], value: unknown): string {
  const document = parseDocument(source);
  if (value === undefined) document.deleteIn(path);
  else document.setIn(path, value);
  return document.toString({ lineWidth: 0 });
}
