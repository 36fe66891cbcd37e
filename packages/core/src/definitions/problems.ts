import { closest } from 'fastest-levenshtein';
import type { z } from 'zod';
import { count } from '../base/text';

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

/** A refusal shows no more than these. */
export const MAX_PROBLEMS = 20;
const MAX_KEY = 200;
const MAX_MESSAGE = 1000;

function shorten(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit).replace(/\p{Surrogate}$/u, '')}…` : text;
}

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

/** The first few problems, and a last line that counts the rest. */
function firstFew(problems: Described[], total: number): Described[] {
  const shown = problems.slice(0, MAX_PROBLEMS).map(({ path, message }) => ({
    path: path.map((part) => (typeof part === 'string' ? shorten(part, MAX_KEY) : part)),
    message: shorten(message, MAX_MESSAGE),
  }));
  const rest = total - shown.length;
  return rest > 0
    ? [...shown, { path: [], message: `And ${count(rest, 'more problem')}.` }]
    : shown;
}

/** Turns validation issues into sentences. With the JSON Schema, a wrong key gets a suggestion. */
export function describeIssues(
  issues: readonly z.core.$ZodIssue[],
  schema?: SchemaNode,
): Described[] {
  const misspelt = new Set<string>();
  const unknown = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ parent: issue.path, key }))
      : [],
  );
  const unknownKeys = unknown.slice(0, MAX_PROBLEMS).map(({ parent, key }) => {
    const [known, shown] = [keysAt(schema, parent), shorten(key, MAX_KEY)];
    const nearest = known.length > 0 ? closest(shown.toLowerCase(), known) : undefined;
    if (nearest) misspelt.add(formatPath([...parent, nearest]));
    const advice = nearest ? ` The nearest known key is "${nearest}".` : '';
    return { path: [...parent, key], message: `Unknown key "${shown}".${advice}` };
  });
  const rest = issues.filter(
    (issue) => issue.code !== 'unrecognized_keys' && !misspelt.has(formatPath(issue.path)),
  );
  const others = rest.slice(0, MAX_PROBLEMS).map((issue) => {
    const sentence = `${formatPath(issue.path) || 'The value'} ${complaint(issue)}`;
    return { path: issue.path, message: /[.?]$/.test(sentence) ? sentence : `${sentence}.` };
  });
  return firstFew([...unknownKeys, ...others], unknown.length + rest.length);
}
