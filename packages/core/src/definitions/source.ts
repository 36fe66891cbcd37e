import { parse, stringify } from 'yaml';
import { rewriteSource } from './rewrite-source';

/** The keys and list positions that lead to one field of a definition. */
export type FieldPath = readonly (string | number)[];

export function toSource(definition: unknown): string {
  return stringify(definition, { lineWidth: 0 });
}

/** A copy with one field set. */
export function withField<Value>(whole: Value, [head, ...rest]: FieldPath, value: unknown): Value {
  if (head === undefined) return value as Value;
  if (Array.isArray(whole) && typeof head === 'number')
    return whole.with(head, withField(whole[head], rest, value)) as Value;
  const fields = whole as Record<string, unknown> | undefined;
  return { ...fields, [head]: withField(fields?.[head], rest, value) } as Value;
}

/** Sets one field of a definition's YAML, or with no value removes it. Its comments and layout stay. */
export function amendSource(source: string, path: FieldPath, value: unknown): string {
  return rewriteSource(source, withField(parse(source, { merge: true }), path, value));
}
