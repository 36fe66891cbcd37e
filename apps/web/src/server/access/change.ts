import { type AuditEvent, authorize, type Caller, type Need } from '@coppice/core';
import { appendAudit, type Db, type Store } from '@coppice/db';

/** A transaction that someone asked for, and the way to say what it did. */
export interface Change {
  db: Db;
  caller: Caller;
  audit(event: AuditEvent): Promise<void>;
}

export function changeBy(caller: Caller, db: Db, reason?: string): Change {
  const audit = (event: AuditEvent) =>
    appendAudit(db, caller, { reason: reason || undefined, ...event });
  return { db, caller, audit };
}

export function makeChange<Result>(
  { store, caller }: { store: Store; caller: Caller },
  { reason }: { reason?: string },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return store.db.$transaction((db) => work(changeBy(caller, db, reason)));
}

export function authorizeAll(caller: Caller, needs: readonly Need[]): void {
  for (const { permission, advice } of needs) authorize(caller, permission, { advice });
}
