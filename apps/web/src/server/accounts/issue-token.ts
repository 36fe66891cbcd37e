import { defaultKeyHasher } from '@better-auth/api-key';
import type { NewToken, Role, UserView } from '@coppice/core';
import type { AuditActor, Db } from '@coppice/db';
import { appendAudit, saveToken } from '@coppice/db';
import { newSecret } from './secrets';

const PREFIX = 'coppice_';

const DAY_MS = 24 * 3600 * 1000;

export type TokenRequest = { name: string; role?: Role; expires_in_days?: number };

export async function issueToken(
  db: Db,
  actor: AuditActor,
  holder: Pick<UserView, 'id' | 'email'>,
  { name, role, expires_in_days: days }: TokenRequest,
  token = PREFIX + newSecret(),
): Promise<NewToken> {
  const view = await saveToken(db, {
    userId: holder.id,
    name,
    role,
    hash: await defaultKeyHasher(token),
    start: token.slice(0, (token.startsWith(PREFIX) ? PREFIX.length : 0) + 4),
    expiresAt: days === undefined ? undefined : new Date(Date.now() + days * DAY_MS),
  });
  await appendAudit(db, actor, {
    event: 'token.created',
    subject: holder.email,
    summary: `Made the token "${name}" for ${holder.email}`,
    after: { id: view.id, name, role: view.role, expires_at: view.expires_at },
  });
  return { ...view, token };
}
