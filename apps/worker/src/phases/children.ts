import { advise, CoppiceError, completeText, count, firstLine, hashOf } from '@coppice/core/base';
import { between, type Change } from '@coppice/core/content';
import { findBatch } from '@coppice/core/decisions';
import { type ChildLaunch, overallConfidence, UNKNOWN_READS } from '@coppice/core/lifecycle';
import {
  childIdsOf,
  currentContent,
  gatherStepInputs,
  isDormant,
  isFinished,
  joinSummaries,
  netChanges,
  type Plan,
  type Step,
} from '@coppice/core/plan';
import { judgeRun, recordedInputs } from '@coppice/core/reuse';
import type { ChildStanding } from '@coppice/db';
import {
  isTreeLarger,
  loadChain,
  loadChangeset,
  loadChildren,
  loadStandings,
  loadTree,
} from '@coppice/db';
import { faultPoint } from '../process/faults';
import { mergeChanges } from '../reuse/merge-child';
import { childrenInSequence, childSpecOf, isSameAction } from './child-specs';
import type { Job } from './job';
import { computeEffect } from './step-sandbox';

function standingOf({
  state,
  waitingFor,
}: Omit<ChildStanding, 'id'>): 'ready' | 'failed' | 'active' {
  if (state === 'applied' || waitingFor === 'parent') return 'ready';
  const isStuck =
    state === 'errored' || state === 'cancelled' || (state === 'constrained' && !waitingFor);
  return isStuck ? 'failed' : 'active';
}

async function baseContentOf(job: Job, child: Plan): Promise<Change[]> {
  const id = child.content.base?.checkpoint ?? null;
  const end = job.chain.findIndex((checkpoint) => checkpoint.id === id);
  return netChanges(end < 0 ? await loadChain(job.db, id) : job.chain.slice(0, end + 1));
}

async function childrenOf({ db }: Job, steps: Step[]): Promise<Map<string, Plan>> {
  return new Map((await loadChildren(db, { steps })).map((child) => [child.id, child]));
}

async function launch(job: Job, steps: Step[]): Promise<void> {
  const children = await childrenOf(job, steps);
  const launches: ChildLaunch[] = [];
  const revisions = hashOf(currentContent(job.plan).revisions);
  for (const step of steps) {
    const { key, child: link } = step;
    const child = children.get(link?.id ?? '');
    // Its own rebuild judges what its steps read. Here only what it inherited counts.
    const present = {
      inputs: gatherStepInputs(job.plan, job.tree, key),
      differences: [],
      strict: false,
    };
    const isCurrent =
      judgeRun({ inputs: recordedInputs(step), reads: [] }, present).causes.length === 0;
    if (!child || child.status.state === 'cancelled' || !isSameAction(job, key, child)) {
      launches.push({ key, spec: await childSpecOf(job, key), moved: false });
      continue;
    }
    const moved =
      isDormant(child) ||
      hashOf(child.content.base?.revisions) !== revisions ||
      between(await baseContentOf(job, child), job.content).length > 0;
    launches.push({
      key,
      moved,
      inherits: isCurrent ? undefined : await childSpecOf(job, key, child.spec),
    });
  }
  const spawns = launches.filter(({ spec }) => spec);
  const limit = job.settings['plan.max-tree-size'];
  if (spawns.length > 0 && (await isTreeLarger(job.db, job.plan.rootId, limit - spawns.length))) {
    const message = `Starting "${spawns[0]?.key}" would take the tree past ${limit} plans.\nRaise plan.max-tree-size, then resume the plan.`;
    throw new CoppiceError('tree_too_large', message);
  }
  await job.report({ type: 'children_started', launches });
}

/** The child's Apply: its changes go into the parent's content, or it is sent back to start from that. */
async function merge(job: Job, key: string, child: Plan): Promise<void> {
  const merged = await mergeChanges(
    job,
    await baseContentOf(job, child),
    await loadChangeset(job.db, child),
  );
  if ('conflicts' in merged) {
    await job.report({ type: 'child_conflicted', key, paths: merged.conflicts });
    return;
  }
  const work = child.steps.map((step) => step.run?.journal ?? step.child?.work).join();
  const { effect, child: link } = job.step(key);
  // A child of release 0.1.0 has no effect, and those that need it stay as they are while it has none.
  const isAsReleased =
    effect === null && link?.work === work && child.steps.every((step) => step.effect === null);
  await job.report({
    type: 'child_merged',
    key,
    hash: child.checks.checked?.hash ?? '',
    changes: merged.changes,
    summary: joinSummaries(child),
    incomplete: child.steps.flatMap((step) => step.incomplete ?? []).join('\n') || undefined,
    confidence: overallConfidence(child, await loadTree(job.db, child.id)),
    work,
    effect: isAsReleased ? null : await computeEffect(job, merged.changes),
    uncertain: child.steps.some((step) => step.note === UNKNOWN_READS),
  });
  faultPoint('after_child_merged');
}

async function failureOf(job: Job, failed: Step[]): Promise<CoppiceError> {
  const children = await childrenOf(job, failed);
  const describe = (part: 'message' | 'summary'): string => {
    const lines = failed.map(({ key, child: link }) => {
      const child = children.get(link?.id ?? '');
      const error = child?.status.error;
      const cause = error ? completeText(error)[part] : `it was ${child?.status.state}`;
      return `${key} (${child?.id}): ${firstLine(cause, 300)}`;
    });
    return [`${count(failed.length, 'child plan')} failed.`, ...lines].join('\n');
  };
  const when = 'To retry only what failed';
  const text = advise(describe('message'), { do: 'resume', plan_id: job.plan.id, when }, '\n');
  return new CoppiceError('child_failed', { ...text, summary: describe('summary') });
}

/**
 * Moves on the batch of children that the step belongs to. All of a wave start from the same
 * content and merge in the order of their steps, so the result does not depend on who is quickest.
 */
export async function advanceChildren(job: Job, key: string): Promise<void> {
  const { waves, maxParallel } = findBatch(
    job.tree,
    job.plan.steps.map((step) => step.key),
    key,
  );
  const steps = new Map(job.plan.steps.map((step) => [step.key, step]));
  const stepsOf = (keys: string[]): Step[] => keys.flatMap((it) => steps.get(it) ?? []);
  const members = stepsOf(waves.flat());
  const unfinished = new Set(members.filter((it) => !isFinished(it)).map((it) => it.key));
  const isFree = (step: Step): boolean =>
    job.tree.get(step.key).needs.every((need) => !unfinished.has(need));
  const isOpen = (step: Step): boolean =>
    step.status === 'running' || (step.status === 'pending' && isFree(step));
  const wave = waves.map((keys) => stepsOf(keys).filter(isOpen)).find((open) => open.length > 0);
  if (!wave)
    throw await failureOf(
      job,
      members.filter((it) => it.status === 'failed'),
    );

  const running = wave.filter((step) => step.status === 'running');
  const standings = await loadStandings(job.db, childIdsOf({ steps: running }));
  const active = standings.filter((child) => standingOf(child) === 'active').length;
  const pending = wave.filter((step) => step.status === 'pending' && !step.child?.follows);
  const sequential = await childrenInSequence(
    job,
    pending.map((step) => step.key),
  );
  const next = pending
    .filter((step) => !sequential.includes(step.key))
    .slice(0, Math.max(maxParallel - active, 0));
  if (next.length > 0) return launch(job, next);
  if (active > 0) {
    await job.report({
      type: 'parked',
      waiting: { for: 'children', reason: `Waiting for ${count(active, 'child plan')}.` },
    });
    return;
  }
  const children = await childrenOf(job, running);
  for (const step of wave) {
    const child = children.get(step.child?.id ?? '');
    if (!child) return launch(job, [step]);
    const { state, waiting } = child.status;
    const standing = standingOf({ state, waitingFor: waiting?.for ?? null });
    // A person has set it going again just now.
    if (standing === 'active') return;
    if (standing === 'failed') await job.report({ type: 'child_failed', key: step.key });
    else await merge(job, step.key, child).catch(ifChildMoved);
    if (job.step(step.key).status === 'running') return;
  }
}

/** A person cancelled or rolled back the child after it was read. The next look sees that. */
function ifChildMoved(error: unknown): void {
  if (!(error instanceof CoppiceError && error.code === 'conflict')) throw error;
}
