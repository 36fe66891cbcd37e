import { createHash } from 'node:crypto';

// What every stand-in for a provider has in common.

export interface Call {
  name: string;
  input: unknown;
  id?: string;
}

/** What the model says, in no provider's format. */
export interface Said {
  text?: string;
  calls: Call[];
  ending?: 'refusal' | 'malformed';
}

export interface Wire {
  title: string;
  provider: string;
  model: string;
  /** The list price of a million fresh, cached and written tokens. */
  usd: [number, number, number];
  /** More keys for its actor. */
  actor?: object;
  route: RegExp;
  hasKey(headers, key: string): boolean;
  messagesOf(body): unknown[];
  outputLimit(body): number | undefined;
  /** Throws what the provider would answer with a 400. */
  check(body): void;
  /** The events of a reply that read 1,000 tokens, 800 of them from the cache, and wrote 100. */
  events(said: Said, body): unknown[];
  error(status: number, message: string): unknown;
  listing(models: string[]): unknown;
}

export class Refusal extends Error {}

export function demand(holds: unknown, message: string): void {
  if (!holds) throw new Refusal(message);
}

/** A cache mark is no part of a conversation. */
export const unmarked = (value: unknown): string =>
  JSON.stringify(value, (key, it) => (key === 'cache_control' ? undefined : it));

export const sign = (value: unknown): string =>
  createHash('sha256').update(unmarked(value)).digest('hex');

export const argumentsOf = ({ input }: Call): string =>
  typeof input === 'string' ? input : JSON.stringify(input);

export const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const TOOL_NAME = /^[\w-]{1,64}$/;

export function demandSchema(name: string, schema): void {
  demand(TOOL_NAME.test(name), `The tool name ${name} is not valid`);
  const isPlain = schema?.type === 'object' && !schema.anyOf && !schema.oneOf && !schema.allOf;
  demand(isPlain, `The schema of ${name} must be an object, with no combination at its top`);
}

export function demandImage(mediaType: string, data: string): void {
  const start = Buffer.from(data.slice(0, 24), 'base64').toString('latin1');
  const mark = { png: 'PNG', jpeg: '\xff\xd8', gif: 'GIF8', webp: 'WEBP' }[mediaType.slice(6)];
  demand(mark && start.includes(mark), `The image is not of the type ${mediaType}`);
  demand(data.length <= 5 * 2 ** 20, 'The image exceeds 5 MB');
}

export function demandImageUrl(url: string): void {
  const [, mediaType = '', data = ''] = /^data:(.+?);base64,(.*)$/.exec(url) ?? [];
  demandImage(mediaType, data);
}

export const openAiListing = (models: string[]) => ({
  data: models.map((id, at) => ({ id, created: 1000 - at })).reverse(),
});

export const hasBearer = ({ authorization }, key: string) => authorization === `Bearer ${key}`;
