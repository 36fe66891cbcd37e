import { type Caller, type ChangeNotice, hashOf, may } from '@coppice/core';
import { loadCaller, projectOfPlan } from '@coppice/db';
import type { Context } from '../routes/route';
import { Backlog } from './backlog';

/** A credential can expire with no notice, so it is looked at again when it was last seen this long ago. */
const RECHECK_MS = 5000;
const REMEMBERED_PLANS = 1000;

/** The notices that a caller may hear. It ends when their access does. */
export async function* follow(
  { notices, db, credential }: Context,
  withOutput: boolean,
  signal?: AbortSignal,
): AsyncGenerator<ChangeNotice> {
  const projects = new Map<string, string>();
  const projectOf = async (notice: ChangeNotice): Promise<string | undefined> => {
    if (!('plan_id' in notice)) return 'project' in notice ? notice.project : undefined;
    if (projects.size > REMEMBERED_PLANS) projects.clear();
    const project = projects.get(notice.plan_id) ?? (await projectOfPlan(db, notice.plan_id));
    projects.set(notice.plan_id, project);
    return project;
  };
  const mayHear = async (caller: Caller, notice: ChangeNotice): Promise<boolean> => {
    if (notice.type === 'access') return may(caller, 'manage_people');
    if (notice.type === 'webhooks') return may(caller, 'manage_webhooks');
    if (notice.type === 'inbox') return notice.user_id === caller.id;
    return caller.projects === 'all' || may(caller, 'read', await projectOf(notice));
  };

  // Listening starts before the caller is read and `sync` goes out, so no change falls in between.
  const backlog = new Backlog(notices, signal);
  try {
    let caller = await loadCaller(db, credential);
    let checkedAt = Date.now();
    if (!caller) return;
    yield { type: 'sync' };
    for await (const notice of backlog) {
      // A project may have been renamed.
      if (notice.type === 'sync') projects.clear();
      if (notice.type === 'output' && !withOutput) continue;
      if (!('plan_id' in notice) || Date.now() - checkedAt > RECHECK_MS) {
        const before = hashOf(caller);
        caller = await loadCaller(db, credential);
        checkedAt = Date.now();
        if (!caller) return;
        if (hashOf(caller) !== before) yield { type: 'sync' };
      }
      if (await mayHear(caller, notice)) yield notice;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    backlog.close();
  }
}
