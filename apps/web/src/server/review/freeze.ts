import { type Freeze, type FreezeView, webhookEvent } from '@coppice/core';
import { appendAudit, databaseNow, publish, saveFreeze, thawPlans } from '@coppice/db';
import type { Context } from '../routes/route';

export function freezeView(freeze: Freeze | null): FreezeView {
  return { freeze: freeze && { ...freeze, at: new Date(freeze.at).toISOString() } };
}

/** With no reason, lifts the freeze. */
export async function setFreeze({ store, caller }: Context, reason?: string): Promise<FreezeView> {
  const freeze = await store.db.$transaction(async (db) => {
    const [at, by] = [await databaseNow(db), caller.name];
    const after = reason === undefined ? null : { by, reason, at };
    const before = await saveFreeze(db, after);
    if (!before && !after) return null;
    const summary = after ? 'Froze all applies' : 'Lifted the freeze on applies';
    await appendAudit(db, caller, {
      event: after ? 'setting.frozen' : 'setting.unfrozen',
      subject: 'freeze',
      summary,
      reason,
      before: freezeView(before).freeze,
    });
    const type = after ? 'freeze.started' : 'freeze.lifted';
    await publish(db, [webhookEvent(type, at, { summary, detail: reason, by })]);
    return after;
  });
  if (!freeze) await thawPlans(store);
  return freezeView(freeze);
}
