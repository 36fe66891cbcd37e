import { createHash, randomBytes } from 'node:crypto';

/** In hexadecimal, which a double click selects whole and no shell or link mangles. */
export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** Secrets are random and long, so a fast hash is enough to keep them out of the database. */
export function hashOfSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
