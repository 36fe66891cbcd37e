import {
  collectRuns,
  combine,
  type Decision,
  type Explanation,
  firstLine,
  type JournalRow,
  journalPosition,
  type Observation,
  type Plan,
  pathsOf,
  stepView,
  totalUsage,
} from '@coppice/core';
import {
  type Db,
  findDecision,
  loadDecisions,
  loadDependencies,
  loadHistory,
  loadPlan,
  loadRunRecord,
  loadTree,
} from '@coppice/db';

function describe(seen: Exclude<Observation, { kind: 'ignored' }>): Explanation['saw'][number] {
  switch (seen.kind) {
    case 'file':
      return { kind: 'file', detail: seen.path };
    case 'listing':
      return { kind: 'listing', detail: seen.glob };
    case 'search':
      return { kind: 'search', detail: `${seen.pattern} in ${seen.glob}` };
    case 'command':
      return { kind: 'command', detail: firstLine(seen.text, 200) };
    case 'reads':
      return {
        kind: 'file',
        detail: seen.globs ? seen.globs.join(', ') || 'only the files that it changes' : 'any file',
      };
  }
}

/** The decisions in the plans above that led to this plan, from the root's goal down. */
async function lineAbove(db: Db, plan: Plan): Promise<Decision[]> {
  if (!plan.parentId) return [];
  const parent = await loadPlan(db, plan.parentId);
  const tree = await loadTree(db, parent.id);
  const edge = (await loadDependencies(db, parent.id)).find((it) => it.downstream_ref === plan.id);
  const spawn = tree.byId(edge?.upstream_decision_id ?? null);
  return [...(await lineAbove(db, parent)), ...(spawn ? [...tree.ancestors(spawn), spawn] : [])];
}

/** The journal of the actor that made a decision, up to the moment when it did. */
async function contextOf(db: Db, plan: Plan, decision: Decision): Promise<JournalRow[]> {
  const run = /^run:(.+)/.exec(decision.context_snapshot.actor_state_ref)?.[1];
  const rows = run ? (await loadRunRecord(db, plan, run)).rows : [];
  return rows.filter(({ seq }) => seq <= journalPosition(decision));
}

export async function explain(db: Db, reference: string): Promise<Explanation> {
  const decision = await findDecision(db, reference);
  const { decision_id: id, plan_id: planId } = decision;
  const plan = await loadPlan(db, planId);
  const history = await loadHistory(db, plan);
  const { tree } = history;
  const edges = await loadDependencies(db, planId);
  const linked = (ids: string[]): Decision[] =>
    [...new Set(ids)]
      .flatMap((other) => tree.byId(other) ?? [])
      .filter((it) => !it.superseded_by || decision.superseded_by);

  const own = decision.superseded_by ? undefined : tree.get(decision.key);
  const step = plan.steps.find(({ key }) => own && key === tree.owningStep(own)?.key);
  const below = new Set([...(own ? tree.subtree(own) : [])].map(({ key }) => key));
  const runs = plan.steps
    .filter((it) => it === step || below.has(it.key))
    .flatMap((it) => collectRuns(history, it));
  const observed = [
    ...(await contextOf(db, plan, decision)).flatMap((row) => row.observed ?? []),
    ...(step?.key === decision.key ? runs.flatMap((run) => run.reads) : []),
  ];
  const saw = new Map(
    observed
      .filter((seen) => seen.kind !== 'ignored')
      .map(describe)
      .map((it) => [`${it.kind} ${it.detail}`, it]),
  );
  return {
    decision,
    ancestors: [...(await lineAbove(db, plan)), ...tree.ancestors(decision)],
    invariants: tree.invariants.filter((it) => it.decision_id !== id),
    depends_on: linked(
      edges.filter((it) => it.downstream_decision_id === id).map((it) => it.upstream_decision_id),
    ),
    dependents: linked(
      edges.filter((it) => it.upstream_decision_id === id).map((it) => it.downstream_decision_id),
    ),
    earlier: (await loadDecisions(db, planId)).filter(
      (it) => it.key === decision.key && it.sequence_number < decision.sequence_number,
    ),
    step: step ? stepView(step) : null,
    saw: [...saw.values()],
    changed: pathsOf(combine(runs.flatMap((run) => run.changes))),
    usage: totalUsage(runs.map((run) => run.usage)),
  };
}
