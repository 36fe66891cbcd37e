import type { Db } from './store';

/** `password`: a link that sets one. `login`: leave for a waiting terminal to fetch a token. */
export interface TicketKey {
  purpose: 'password' | 'login';
  hash: string;
}

/** False if there is such a ticket already. */
export async function saveTicket(
  db: Db,
  ticket: TicketKey & { userId: string; expiresAt: Date },
): Promise<boolean> {
  await db.ticket.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  return (await db.ticket.createMany({ data: ticket, skipDuplicates: true })).count > 0;
}

/** The id of whoever a ticket is for. */
export async function holderOfTicket(db: Db, key: TicketKey): Promise<string | undefined> {
  const row = await db.ticket.findFirst({ where: { ...key, expiresAt: { gt: new Date() } } });
  return row?.userId;
}

/** Uses a ticket up. Of two who race for it, one gets the holder's id. */
export async function takeTicket(db: Db, key: TicketKey): Promise<string | undefined> {
  const holder = await holderOfTicket(db, key);
  return holder && (await db.ticket.deleteMany({ where: key })).count > 0 ? holder : undefined;
}

export async function voidPasswordLinks(db: Db, userId: string): Promise<void> {
  await db.ticket.deleteMany({ where: { userId, purpose: 'password' } });
}

/** Counts a try in the key's window, which starts with its first one. */
export async function countTry(
  db: Db,
  key: string,
  windowMs: number,
): Promise<{ count: number; endsAt: Date }> {
  const now = Date.now();
  await db.signInTries.deleteMany({ where: { endsAt: { lte: new Date(now) } } });
  return db.signInTries.upsert({
    where: { key },
    create: { key, count: 1, endsAt: new Date(now + windowMs) },
    update: { count: { increment: 1 } },
  });
}

export async function uncountTry(db: Db, key: string): Promise<void> {
  await db.signInTries.updateMany({ where: { key }, data: { count: { decrement: 1 } } });
}

export async function forgetTries(db: Db, key: string): Promise<void> {
  await db.signInTries.deleteMany({ where: { key } });
}
