import { closest } from 'fastest-levenshtein';
import type { z } from 'zod';

export type IssuePath = readonly PropertyKey[];

interface Described {
  path: IssuePath;
  message: string;
}

interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  items?: SchemaNode | SchemaNode[];
  oneOf?: SchemaNode[];
  anyOf?: SchemaNode[];
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

export function formatPath(path: IssuePath): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`));
  return parts.join('').replace(/^\./, '');
}

function keysAt(node: SchemaNode | undefined, path: IssuePath): string[] {
  if (!node) return [];
  const variants = node.oneOf ?? node.anyOf;
  if (variants) return variants.flatMap((variant) => keysAt(variant, path));
  const [head, ...rest] = path;
  if (head === undefined) return Object.keys(node.properties ?? {});
  const next = typeof head === 'number' ? [node.items].flat()[0] : node.properties?.[String(head)];
  return keysAt(next, rest);
}

function complaint(issue: z.core.$ZodIssue): string {
  // Zod's own messages start with a capital; ours continue a sentence.
  if (/^[a-z"]/.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is required';
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'too_small':
      return `must be at least ${issue.minimum}${issue.origin === 'number' ? '' : ' long'}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}`;
    default:
      return `is not valid: ${issue.message}`;
  }
}

/** Turns validation issues into sentences. With the JSON Schema, a wrong key gets a suggestion. */
export function describeIssues(
  issues: readonly z.core.$ZodIssue[],
  schema?: SchemaNode,
): Described[] {
  const misspelt = new Set<string>();
  const unknownKeys = issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return [];
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) => {
      const nearest = known.length > 0 ? closest(key.toLowerCase(), known) : undefined;
      if (nearest) misspelt.add(formatPath([...issue.path, nearest]));
      const advice = nearest ? ` The nearest known key is "${nearest}".` : '';
      return { path: [...issue.path, key], message: `Unknown key "${key}".${advice}` };
    });
  });
  const others = issues
    .filter((issue) => issue.code !== 'unrecognized_keys' && !misspelt.has(formatPath(issue.path)))
    .map((issue) => {
      const sentence = `${formatPath(issue.path) || 'The value'} ${complaint(issue)}`;
      return { path: issue.path, message: /[.?]$/.test(sentence) ? sentence : `${sentence}.` };
    });
  return [...unknownKeys, ...others];
}
