import { CoppiceError, clip, hashOf, landedOf, lastLines, reconcile } from '@coppice/core';
import { loadGlobalInvariants } from '@coppice/db';
import { act, requireActor } from '../actors/act';
import { strategyBrief } from '../actors/briefs';
import type { Errand } from '../actors/errand';
import { strategizeByPlaybook } from '../actors/playbook';
import { STRATEGIST } from '../actors/prompts';
import type { Job } from '../job';
import { requireRecentGit } from '../resources/git/git';
import { STRATEGY_TOOLS, toolsFor } from '../tools/toolsets';
import { Rebuild } from './rebuild';

/** Loaded late, like every actor that calls a model. */
const advisers = () => import('../actors/advisers');

async function pinBase(job: Job): Promise<void> {
  await requireRecentGit();
  // What has landed is rebuilt on the revision that it was built on, or it would be made twice.
  const landed = landedOf(job.plan).flatMap(({ resource, base }) =>
    base ? [[resource, base]] : [],
  );
  const revisions = await job.workspace.revisions(Object.fromEntries(landed));
  await job.workspace.view(revisions);
  await job.report({ type: 'base_pinned', revisions });
}

/** Finds what would stop the plan later, before any model is paid. */
async function requireReadiness(job: Job): Promise<void> {
  const { strategy, execution } = job.plan.spec.actors;
  for (const actor of [strategy, execution]) requireActor(actor);
  const sandbox = await job.sandbox();
  await sandbox.requireReadiness();
  const failed = await sandbox.setUp();
  // A child may start from content whose setup its parent's steps broke, in order to mend it.
  if (!failed || job.plan.parentId) return;
  const { id } = job.plan;
  const message = [
    `Setup ${failed.failure} before any work was done: ${failed.command}`,
    clip(lastLines(failed.output, 15), 2000),
    `To try again: agents plan resume ${id}. After a fix in the repository: agents plan revert ${id}. After a fix in the project, start a new plan.`,
  ];
  throw new CoppiceError('setup_failed', message.filter(Boolean).join('\n'));
}

async function enforceInvariants(job: Job): Promise<void> {
  const { spec, attempt } = job.plan;
  const global = job.plan.parentId ? [] : await loadGlobalInvariants(job.db);
  const effective = reconcile([...spec.invariants, ...global]);
  const adviser = effective.length > 0 ? spec.actors.invariant : null;
  const invariants = adviser
    ? await (await advisers()).resolveConflicts(job, adviser, effective)
    : effective;
  if (!invariants || hashOf(invariants) === hashOf(job.plan.invariants)) return;
  const context = { run: `invariants-${attempt}`, step: null, hash: hashOf(effective) };
  await job.report({ type: 'invariants_reconciled', invariants, context });
}

async function strategizeByModelOrAgent(job: Job, actor: Errand<string>['actor']): Promise<void> {
  const run = job.plan.assignment?.run;
  if (!run) return;
  const brief = async (room: number): Promise<{ text: string }> => ({
    text: await strategyBrief(job.plan, job.tree, await job.sandbox(), room),
  });
  await act(job, {
    actor,
    run,
    step: null,
    system: STRATEGIST,
    brief,
    tools: toolsFor(job.plan, STRATEGY_TOOLS),
    limits: null,
  });
}

export async function strategize(job: Job): Promise<void> {
  const { strategy, estimation } = job.plan.spec.actors;
  if (!job.plan.base) await pinBase(job);
  const outdated = job.plan.assignment ? [] : await new Rebuild(job).outdatedSurvey();
  if (outdated.length > 0) await job.report({ type: 'strategy_outdated', paths: outdated });
  if (job.plan.assignment) await requireReadiness(job);

  await enforceInvariants(job);
  if (!job.held) return;
  if (strategy.kind !== 'playbook') await strategizeByModelOrAgent(job, strategy);
  else await strategizeByPlaybook(job, strategy);
  if (!job.held) return;

  const advice =
    job.plan.estimate ?? (estimation && (await (await advisers()).estimate(job, estimation)));
  if (job.held) await job.report({ type: 'strategy_finished', estimate: advice ?? null });
}
