import { isNestedTooDeep, isRecord, wellFormed } from '@coppice/core/base';
import type { JSONSchema7 } from 'ai';
import { type Tool, toJsonSchema } from './tool';

// Arguments that are odd but have one meaning. Only the schema says what is JSON, so a file's
// content stays text however it looks.

type Schema = JSONSchema7 | boolean | undefined;

function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isNestedTooDeep(value) ? undefined : wellFormed(value);
  } catch {
    return undefined;
  }
}

function variantsOf(schema: Schema): JSONSchema7[] {
  if (typeof schema !== 'object') return [];
  return (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
}

function fromText(text: string, types: unknown[]): unknown {
  if (types.length === 0 || types.includes('string')) return text;
  const value = parseJson(text);
  if (value === null) return null;
  if (types.includes('object') && isRecord(value)) return value;
  if (types.includes('boolean') && typeof value === 'boolean') return value;
  if (typeof value === 'number' && (types.includes('number') || types.includes('integer')))
    return value;
  if (!types.includes('array')) return text;
  if (Array.isArray(value)) return value;
  // A list that does not parse is a mistake, and no list of one.
  return /^\s*(\[\s*["'{]|$)/.test(text) ? text : [text];
}

function decode(given: unknown, schema: Schema): unknown {
  const variants = variantsOf(schema);
  const types = variants.flatMap(({ type }) => type ?? []);
  const value = typeof given === 'string' ? fromText(given, types) : given;
  if (Array.isArray(value)) {
    const items = variants.find((it) => it.items)?.items;
    return value.map((item) => decode(item, Array.isArray(items) ? undefined : items));
  }
  if (!isRecord(value)) return value;
  const properties = variants.find((it) => it.properties)?.properties ?? {};
  const fields = Object.entries(value).map(([name, field]) => [
    // PostgreSQL takes no NUL, and a key may be stored as it is.
    name.replaceAll('\0', '\uFFFD'),
    decode(field, properties[name]),
  ]);
  // Models often write null for an argument that they mean to leave out.
  return Object.fromEntries(fields.filter(([, field]) => field !== null));
}

/** A call's arguments as its tool's schema means them. They may still not fit it. */
export function decodeArguments(tool: Tool<unknown>, input: unknown): unknown {
  return isNestedTooDeep(input) ? {} : decode(wellFormed(input ?? {}), toJsonSchema(tool));
}
