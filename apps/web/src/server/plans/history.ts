import {
  type ApiOutputs,
  type Checkpoint,
  type Decision,
  earlierView,
  isAbandoned,
  logView,
  pathsOf,
  type TreeView,
} from '@coppice/core';
import {
  type Db,
  findCheckpoint,
  findPlan,
  loadCheckpoints,
  loadCorrectionAttempts,
  loadDecisions,
  loadDependencies,
  loadJournal,
} from '@coppice/db';
import { findVersionsBelow } from './versions-below';

/** The decisions that were in force at a checkpoint, as they then stood. */
function decisionsAt({ version, at }: Checkpoint, decisions: Decision[]): Decision[] {
  if (version) {
    const parents = new Map(version.decisions);
    const then = decisions.filter(({ decision_id }) => parents.has(decision_id));
    return then.map((it) => ({
      ...it,
      parent_decision_id: parents.get(it.decision_id) ?? null,
      superseded_by: null,
    }));
  }
  return decisions.filter((decision) => Date.parse(decision.created_at) <= at);
}

export async function readTree(db: Db, input: { plan: string; at?: string }): Promise<TreeView> {
  const plan = await findPlan(db, input.plan);
  const [all, dependencies, correction_attempts] = await Promise.all([
    loadDecisions(db, plan.id),
    loadDependencies(db, plan.id),
    loadCorrectionAttempts(db, plan.id),
  ]);
  if (!input.at) return { decisions: all, dependencies, correction_attempts };

  const checkpoint = await findCheckpoint(db, plan, input.at);
  // Decisions are replaced only after a version is saved, so the next version has the tree of any checkpoint.
  const versions = (await loadCheckpoints(db, plan.id)).filter(
    (it) => it.version && it.at >= checkpoint.at,
  );
  const next = checkpoint.version ? checkpoint : versions[0];
  const decisions = decisionsAt(checkpoint, next ? decisionsAt(next, all) : all);
  const ids = new Set(decisions.map((decision) => decision.decision_id));
  const among = dependencies.filter(
    (it) =>
      ids.has(it.upstream_decision_id) &&
      (ids.has(it.downstream_decision_id) || it.dependency_type === 'plan'),
  );
  const earlier = earlierView(plan, checkpoint, next?.version);
  const below = await findVersionsBelow(db, earlier.children, checkpoint.at);
  const versions_below = Object.fromEntries(below.map(({ planId, id }) => [planId, id]));
  return { decisions, dependencies: among, correction_attempts, earlier, versions_below };
}

export async function readLog(
  db: Db,
  input: { plan: string; after: number; limit: number },
): Promise<ApiOutputs['plans']['log']> {
  const plan = await findPlan(db, input.plan);
  // Entries newer than the plan that was read could be taken for superseded ones.
  const rows = (await loadJournal(db, plan.id, input.after, input.limit)).filter(
    ({ seq }) => seq <= plan.journalSeq,
  );
  return {
    entries: rows.map((row) => logView(plan, row)),
    more: (rows.at(-1)?.seq ?? plan.journalSeq) < plan.journalSeq,
  };
}

export async function readCheckpoints(
  db: Db,
  input: { plan: string },
): Promise<ApiOutputs['plans']['checkpoints']> {
  const plan = await findPlan(db, input.plan);
  const all = await loadCheckpoints(db, plan.id);
  const parents = new Map(all.map(({ id, parentId }) => [id, parentId]));
  const current = new Set<string>();
  for (let id = plan.content.head; id; id = parents.get(id) ?? null) current.add(id);
  const offered = all.filter(
    (it) => it.offered && (it.version || current.has(it.id)) && !isAbandoned(it, plan),
  );
  return {
    checkpoints: offered.map(({ id, trigger, decisionId, step, changes, seq, at }) => ({
      checkpoint_id: id,
      trigger,
      decision_id: decisionId,
      step,
      paths: pathsOf(changes),
      seq,
      created_at: new Date(at).toISOString(),
    })),
  };
}
