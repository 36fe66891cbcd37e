import { z } from 'zod';
import { number } from './fields';

const UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];
const SIZE = /^\s*(\d+(?:\.\d+)?)\s*([KMGT])(?:i?B?)\s*$/i;

/** The bytes in a size such as "4GB", "512 MiB" or "2g". A kilobyte has 1,024. */
export function parseSize(size: string): number {
  const [, amount, prefix = ''] = SIZE.exec(size) ?? [];
  return Math.floor(Number(amount) * 1024 ** UNITS.indexOf(`${prefix.toUpperCase()}B`));
}

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

function size(least: string) {
  const error = 'must be a size with its unit, such as 512MB or 4GB';
  return z
    .string({ error })
    .trim()
    .regex(SIZE, { error, abort: true })
    .refine((value) => parseSize(value) >= parseSize(least), `must be at least ${least}`)
    .refine((value) => parseSize(value) <= parseSize('1000TB'), 'must be at most 1000TB');
}

/** What one command may use. */
export const limitsSchema = z.strictObject({
  memory: size('32MB').optional(),
  cpus: number(z.number().min(0.1).max(1024)).optional(),
  processes: number(z.int().min(32).max(1_000_000)).optional(),
  disk: size('1MB').optional(),
});
export type ProjectLimits = z.infer<typeof limitsSchema>;

/** A worker's account of how it enforces each limit, with those that are alike told together. */
export function describeEnforcement(ways: Record<string, string>): string {
  const limits = Object.keys(limitsSchema.shape).filter((limit) => ways[limit]);
  const sentences = [...new Set(limits.map((limit) => ways[limit]))].map(
    (way) => `${limits.filter((limit) => ways[limit] === way).join(', ')}: ${way}`,
  );
  return sentences.length > 0 ? `Limits on ${sentences.join('; ')}.` : '';
}
