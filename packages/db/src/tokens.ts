import { lowerRole, type Role, type TokenView } from '@coppice/core';
import type { Prisma } from './generated/client';
import { notify } from './notices';
import { query } from './sql';
import { type Db, newId } from './store';

// Rows of better-auth's API keys. They are written here, so that they can share a transaction
// with their audit entry, and verified by better-auth.

type Row = Prisma.ApikeyGetPayload<{ include: { holder: true } }>;

export function liveTokens(): Prisma.ApikeyWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] };
}

function tokenView({ id, name, start, holder, role, ...times }: Row): TokenView {
  return {
    id,
    name: name ?? '',
    start: start ?? '',
    user: holder.email,
    ci: holder.kind === 'ci',
    role: lowerRole(holder.role as Role, (role ?? 'admin') as Role),
    created_at: times.createdAt.toISOString(),
    last_used_at: times.lastRequest?.toISOString() ?? null,
    expires_at: times.expiresAt?.toISOString() ?? null,
  };
}

/** One account's tokens, or everyone's. */
export async function listTokens(db: Db, userId?: string): Promise<TokenView[]> {
  const rows = await db.apikey.findMany({
    where: { referenceId: userId, ...liveTokens() },
    include: { holder: true },
    orderBy: { createdAt: 'asc' },
  });
  return rows.map(tokenView);
}

export async function saveToken(
  db: Db,
  fields: { userId: string; name: string; hash: string; start: string } & {
    role?: Role;
    expiresAt?: Date;
  },
): Promise<TokenView> {
  const { userId: referenceId, hash: key, ...rest } = fields;
  const now = new Date();
  const data = { id: newId(), referenceId, key, createdAt: now, updatedAt: now, ...rest };
  const row = await db.apikey.create({
    data: { ...data, rateLimitEnabled: false },
    include: { holder: true },
  });
  await notify(db, { type: 'access' });
  return tokenView(row);
}

export async function deleteToken(db: Db, id: string): Promise<void> {
  await db.apikey.delete({ where: { id } });
  await notify(db, { type: 'access' });
}

export async function isTokenHash(db: Db, key: string): Promise<boolean> {
  return (await db.apikey.count({ where: { key } })) > 0;
}

/** The id of the token with this hash, if it has been used since then. */
export async function findTokenUsedSince(
  db: Db,
  key: string,
  since: Date,
): Promise<string | undefined> {
  const [row] = await query<{ id: string }>(
    db,
    'SELECT id FROM api_keys WHERE key = $1 AND "lastRequest" > $2::timestamp',
    [key, since.toISOString()],
  );
  return row?.id;
}
