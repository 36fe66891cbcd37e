import { z } from 'zod';

// Each field accepts what people type for it: `"5"` for 5, `yes` for true, `Merge` for merge.

const TRUTH = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

export function asFlag(value: unknown): unknown {
  return typeof value === 'string' ? (TRUTH.get(value.trim().toLowerCase()) ?? value) : value;
}

export function asNumber(value: unknown): unknown {
  const isNumeric = typeof value === 'string' && /^\s*-?(\d+(\.\d*)?|\.\d+)\s*$/.test(value);
  return isNumeric ? Number(value) : value;
}

export function asWord(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

function asText(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}

export const flag = z.preprocess(asFlag, z.boolean());

export const text = z.preprocess(
  asText,
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(100_000)
    .refine((value) => !value.includes('\0'), 'must not contain a NUL character'),
);

export function number(schema: z.ZodNumber) {
  return z.preprocess(asNumber, schema);
}

export function oneOf<const Words extends readonly [string, ...string[]]>(words: Words) {
  return z.preprocess(asWord, z.enum(words));
}

/** A list. One string stands for a list of one. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item));
}

export const globs = listOf(
  text.refine(
    (glob) => !/^[/!]|\\|(^|\/)\.\.(\/|$)/.test(glob),
    'must be a path or glob inside the repository, with forward slashes and no leading / or !',
  ),
);

export const variableName = z
  .string()
  .trim()
  .regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable, not its value');

export function isCredentialName(name: string): boolean {
  return /(KEY|TOKEN|SECRET|PASSWORD)$/i.test(name);
}

/** Names with their values, which anyone who can read the definition can see. A credential belongs under `secretsKey`. */
export function variablesBeside(secretsKey: string) {
  return z.record(z.string(), text).superRefine((values, context) => {
    for (const name of Object.keys(values)) {
      const message = isCredentialName(name)
        ? `looks like a credential. List it under "${secretsKey}", and store it as a secret`
        : !/^[A-Za-z_]\w*$/.test(name) && 'must be the name of an environment variable';
      if (message) context.addIssue({ code: 'custom', path: [name], message });
    }
  });
}

export const variables = variablesBeside('env');

export const mounts = listOf(
  text.refine((path) => /^(\/|~\/)/.test(path), 'must be a path that starts with / or ~/'),
);

export const imageName = z
  .string()
  .trim()
  .max(500)
  .regex(/^[a-zA-Z0-9][\w.:/@{}-]*$/, 'must name a container image, such as node:22-bookworm');

export const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });

/** No shell reads a command, so words written as one are only split. In a list, a path stays whole. */
function asWords(value: unknown): unknown {
  const isOneLine = Array.isArray(value) && value.length === 1 && !String(value[0]).includes('/');
  const line: unknown = isOneLine ? value[0] : value;
  return typeof line === 'string' && !/["'$|;&<>]/.test(line) ? line.trim().split(/\s+/) : value;
}

export const commandLine = z.preprocess(
  asWords,
  z.array(text, { error: 'must be a list, such as [opencode, acp]' }).min(1, 'must name a program'),
);

export const key = z.preprocess(
  asText,
  z
    .string()
    .trim()
    .max(200)
    .regex(/^[\p{L}\p{N}_][\p{L}\p{N}_./:@-]*$/u, 'must be a short key such as "add-tests"'),
);

export const confidence = number(z.number().min(0).max(1));

/** Refuses a list in which two items have the same value in `field`. */
export function uniqueBy<Field extends string>(field: Field) {
  return (items: Record<Field, string>[], context: z.RefinementCtx): void => {
    const seen = new Set<string>();
    for (const [index, item] of items.entries()) {
      if (seen.has(item[field])) {
        const message = `"${item[field]}" is used twice`;
        context.addIssue({ code: 'custom', path: [index, field], message });
      }
      seen.add(item[field]);
    }
  };
}
