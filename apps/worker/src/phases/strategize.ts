import { adviseInWords, CoppiceError, clip, count, hashOf, lastLines } from '@coppice/core/base';
import type { Playbook } from '@coppice/core/definitions';
import { reconcile, type TaskActor, takesTasks } from '@coppice/core/definitions';
import { whyStrategyIsUnfinished } from '@coppice/core/lifecycle';
import type { StrategyInputs, StrategyRequest } from '@coppice/core/plan';
import { currentContent, gatherStrategyInputs, resolvesConflicts } from '@coppice/core/plan';
import { loadGlobalInvariants } from '@coppice/db';
import { strategyBrief } from '../actors/briefs/strategy';
import { act, actorKind } from '../actors/kinds';
import { playbookDrafts } from '../actors/playbook';
import { STRATEGIST } from '../actors/prompts';
import { chooseIsolation } from '../isolation/back-ends';
import type { StrategyRules } from '../tools/tool';
import { strategyTools } from '../tools/toolsets';
import { estimate, resolveConflicts } from './advice';
import { requireLandedWork } from './carry';
import { requireChildActions } from './child-specs';
import type { Job } from './job';
import { closeRun, openRun } from './open-run';
import { Rebuilder } from './rebuild';
import { readRevisions } from './revisions';

/** Finds what would stop the plan later, before any model is paid. */
async function requireReadiness(job: Job): Promise<void> {
  const { strategy, execution } = job.plan.spec.actors;
  const isolation = chooseIsolation({
    settings: job.settings,
    project: job.plan.spec.project,
    signal: job.signal,
  });
  for (const actor of [strategy, execution])
    if (takesTasks(actor)) await actorKind(actor).require(actor, isolation);
  const sandbox = await job.sandbox();
  for (const database of sandbox.databases) await database.prepare();
  const failed = await job.setUp(sandbox);
  // A child may start from content whose setup its parent's steps broke, in order to mend it.
  if (!failed || job.plan.parentId) return;
  // Today's setup need not work on an old base. The checks run it on today's.
  if (job.plan.links.rework) return;
  // The conflict that a round is to resolve may be in a lockfile.
  if (resolvesConflicts(job.plan.spec)) return;
  const plan_id = job.plan.id;
  const lines = [
    `Setup ${failed.failure} before any work was done: ${failed.command}`,
    clip(lastLines(failed.output, 15), 2000),
  ];
  const text = adviseInWords(
    lines.filter(Boolean).join('\n'),
    [
      { do: 'resume', plan_id, when: 'To try again' },
      { do: 'revert', plan_id, when: 'After a fix in the repository' },
      { do: 'start_plan', when: 'After a fix in the project' },
    ],
    (resume, revert) =>
      `To try again: ${resume}. After a fix in the repository: ${revert}. After a fix in the project, start a new plan.`,
    '\n',
  );
  throw new CoppiceError('setup_failed', text);
}

async function enforceInvariants(job: Job): Promise<void> {
  const { spec, attempt } = job.plan;
  const global = job.plan.parentId ? [] : await loadGlobalInvariants(job.db);
  const effective = reconcile([...spec.invariants, ...global]);
  const adviser = effective.length > 0 ? spec.actors.invariant : null;
  const invariants = adviser ? await resolveConflicts(job, adviser, effective) : effective;
  if (!invariants || hashOf(invariants) === hashOf(job.plan.invariants)) return;
  const context = { run: `invariants-${attempt}`, step: null, hash: hashOf(effective) };
  await job.report({ type: 'invariants_reconciled', invariants, context });
}

/** They show how the plan's own commit should read. */
async function listRecentCommits({ plan, resources }: Job): Promise<string[]> {
  if (plan.parentId || plan.spec.readOnly) return [];
  const { revisions } = currentContent(plan);
  for (const resource of plan.spec.project.resources) {
    const commits = await resources
      .driverOf(resource)
      .recentCommits?.(revisions[resource.name] ?? '');
    if (commits) return commits;
  }
  return [];
}

async function strategizeByActor(
  job: Job,
  actor: TaskActor,
  request: StrategyRequest,
): Promise<void> {
  const io = await openRun(job, request.run, null);
  const gather = (): StrategyInputs => gatherStrategyInputs(job.plan, job.tree);
  const rules: StrategyRules = {
    requireChildAction: (work) => requireChildActions(job, [work]),
    whyUnfinished: () => whyStrategyIsUnfinished(job.plan, job.tree),
  };
  const task = {
    actor,
    step: null,
    limits: null,
    system: STRATEGIST,
    brief: async (room: number) =>
      strategyBrief(gather(), io.workspace, room, await listRecentCommits(job)),
    tools: strategyTools(gather().plan, rules),
  };
  const ending = await closeRun(job, await act(task, io));
  if (!ending) return;
  const { summary, commitMessage } = ending;
  await job.report({ type: 'strategy_settled', summary, commitMessage, heard: [...io.log.told] });
}

/** A playbook costs nothing, so it states its decisions on every pass. Those that stand are left alone. */
async function strategizeByPlaybook(job: Job, playbook: Playbook): Promise<void> {
  const files = (await job.sandbox()).paths();
  const { plan, tree } = job;
  const { request } = plan.strategy;
  const undone = plan.links.rework?.undone ?? [];
  const all = playbookDrafts(playbook, plan.spec, files).filter(
    ({ key, parent = key }) => !undone.includes(key) && !undone.includes(parent),
  );
  await requireChildActions(
    job,
    all.flatMap(({ work }) => (work?.kind === 'child_action' ? work : [])),
  );

  // What depended on a correction is put back as it was, with any earlier correction of its own.
  const returning = new Set(request?.dependents.map((id) => tree.byId(id)?.key));
  const drafts = all.filter(({ key }) => !returning.has(key) && !tree.find(key)?.is_correction);
  const context = {
    run: request?.run ?? `playbook-${plan.attempt}`,
    step: null,
    hash: hashOf(playbook),
  };
  await job.report({ type: 'decided', drafts, context });
  if (!job.held) return;

  const summary =
    playbook.description ??
    `The playbook ${playbook.name}, with ${count(playbook.steps.length, 'step')}.`;
  await job.report({ type: 'strategy_settled', summary, keys: all.map(({ key }) => key) });
}

export async function strategize(job: Job): Promise<void> {
  const { strategy, estimation } = job.plan.spec.actors;
  if (!job.plan.content.base)
    await job.report({ type: 'base_pinned', revisions: await readRevisions(job) });
  if (job.plan.links.rework) await requireLandedWork(job);
  const outdated = job.plan.strategy.request
    ? []
    : await new Rebuilder(job).outdatedStrategyReads();
  if (outdated.length > 0) await job.report({ type: 'strategy_outdated', paths: outdated });
  if (job.plan.strategy.request) await requireReadiness(job);

  await enforceInvariants(job);
  if (!job.held) return;
  if (!takesTasks(strategy)) await strategizeByPlaybook(job, strategy);
  // A message that comes as the actor finishes opens another request.
  else
    while (job.held && job.plan.strategy.request)
      await strategizeByActor(job, strategy, job.plan.strategy.request);
  if (!job.held) return;

  const advice = job.plan.strategy.estimate ?? (estimation && (await estimate(job, estimation)));
  if (job.held) await job.report({ type: 'strategy_finished', estimate: advice ?? null });
}
