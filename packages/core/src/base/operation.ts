import { z } from 'zod';
import { CoppiceError } from './errors';

// The variables that say how a process runs. The launcher reads them first, to tell of a mistake.

const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);

const secret = z.string().regex(/^[!-~]{32,256}$/);

const word = <Word extends string>(words: [Word, ...Word[]]) =>
  z.string().toLowerCase().pipe(z.enum(words));

const SECRET = '32 to 256 characters with no space. Make one with: openssl rand -hex 32';

const operationSchema = z.object({
  COPPICE_LOGS: word(['files', 'stdout']).default('files').describe('files or stdout'),
  COPPICE_LOG_LEVEL: word(['debug', 'info', 'warn', 'error'])
    .default('info')
    .describe('debug, info, warn or error'),
  COPPICE_OWNER_TOKEN: secret.optional().describe(SECRET),
  COPPICE_SECRET_KEY: secret.optional().describe(SECRET),
  COPPICE_RATE_LIMIT: whole(0, 1e9)
    .default(12_000)
    .describe('a whole number of requests a minute, or 0 for no limit'),
  COPPICE_WORKER_SLOTS: whole(1, 1000).default(12).describe('a whole number from 1 to 1000'),
  COPPICE_WORKER_PORT: whole(1, 65_535).optional().describe('a port, from 1 to 65535'),
  COPPICE_WORKER_HOST: z.string().default('127.0.0.1'),
});
export type Operation = z.infer<typeof operationSchema>;

type Environment = Record<string, string | undefined>;

/** An empty variable counts as unset, as Compose makes one of `${UNSET}`. */
export function operationFrom(environment: Environment): Operation {
  const names = operationSchema.keyof().options;
  const given = names.map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = operationSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  // No value is repeated, since it may be a secret.
  const faults = names
    .filter((name) => parsed.error.issues.some(({ path }) => path[0] === name))
    .map((name) => `${name} must be ${operationSchema.shape[name].description}`);
  throw new CoppiceError('invalid', faults.join('\n'));
}

/** Options for pino, so that every process writes lines of one shape. */
export function logOptions(service: string, { pid, env }: { pid: number; env: Environment }) {
  return { level: operationFrom(env).COPPICE_LOG_LEVEL, base: { service, pid } };
}
