import type { ApprovalRules } from '../definitions/project';
import { moreVerbsFor, needsResume, verbsFor } from '../lifecycle/standing';
import { describeShortfall } from '../plan/approvals';
import { commitMessageOf, landsStepByStep } from '../plan/commit-message';
import { isLeased } from '../plan/lease';
import type { Message } from '../plan/messages';
import { checksToRun, joinSummaries, type Plan } from '../plan/plan';
import type { Budget } from '../plan/spec';
import type { CheckResult, Usage } from '../plan/status';
import { scaleUsage, totalUsage, WAITS_ON_PEOPLE, type Wait } from '../plan/status';
import { childIdsOf, isFinished, isReady, type Step, waitOfStep } from '../plan/step';
import { failsAtBase, findWaiver, whyNotWaivable } from '../plan/waivers';
import { errorView } from './error-view';
import { reviewView } from './review-view';
import type { CheckView, MessageView, PlanView, ResumeSummary, StepView } from './views';

/** The little that a plan's view needs to know of each plan below it. */
export interface Descendant extends Pick<Plan, 'id' | 'usage' | 'isolated'> {
  waiting: Wait | null;
  dueAt: number | null;
}

export interface ViewContext {
  now: number;
  origin: string;
  descendants: readonly Descendant[];
  budget: Budget;
  budgetUsed: Usage;
  pullRequests: PlanView['pull_requests'];
  /** Whether any plan of its whole tree is due or running. */
  treeIsBusy: boolean;
  prunedAt?: string;
  /** Its project's, as they are now. */
  rules: ApprovalRules | undefined;
  /** The addresses of those who have given a verdict, by their ids. Names need not be unique. */
  addresses: ReadonlyMap<string, string>;
  delay: string | null;
}

export function stepView(step: Step): StepView {
  const { key, decisionId, status, runs, reuse, summary, incomplete, note, run, child } = step;
  return {
    key,
    status,
    runs,
    reuse,
    summary,
    incomplete,
    note,
    decision_id: decisionId,
    has_earlier_work: status === 'pending' && (run !== null || child !== null),
    child_plan_id: child?.id ?? null,
    is_ready: isReady(step),
    waiting: waitOfStep(step),
    error: step.stop && 'error' in step.stop ? errorView(step.stop.error) : null,
  };
}

export function checkView(plan: Plan, result: CheckResult): CheckView {
  const waiver = findWaiver(plan, result);
  const isBroken = failsAtBase(plan, result.name);
  const atBase = plan.baseChecks.results.find(({ name }) => name === result.name);
  return {
    ...result,
    fails_at_base: isBroken,
    base_seq: (isBroken !== null && atBase?.seq) || null,
    waived: waiver ? { by: waiver.by.name, reason: waiver.reason } : null,
    may_be_waived: !whyNotWaivable(plan, result.name),
  };
}

export function changesView({ checks: { checked } }: Plan): PlanView['changes'] {
  return (
    checked && { hash: checked.hash, files: checked.files, destructive: checked.destructive ?? 0 }
  );
}

function messageView({
  key,
  by,
  at,
  text,
  attachments,
  threads,
  audience,
  step,
  isHeard,
}: Message): MessageView {
  return {
    key,
    text,
    attachments,
    threads,
    step,
    by: by.name,
    at: new Date(at).toISOString(),
    to: audience,
    acted_on: isHeard,
  };
}

function correctionView({ lastCorrection }: Plan, spent: Usage): PlanView['correction'] {
  if (!lastCorrection) return null;
  const { since, spentBefore, firstRun } = lastCorrection;
  return {
    since,
    usage: totalUsage([spent, scaleUsage(spentBefore, -1)]),
    first_run_usage: firstRun,
  };
}

function nextStepIndex({ steps }: Plan): number {
  const index = steps.findIndex((step) => !isFinished(step));
  return index < 0 ? steps.length : index;
}

/** The rules can change while a plan waits, so what they still ask is worked out on each read. */
function ownWaiting(plan: Plan, rules: ApprovalRules | undefined): Wait | null {
  const { waiting } = plan.status;
  if (plan.parentId || waiting?.gate !== 'apply') return waiting;
  return { ...waiting, reason: [waiting.reason, ...describeShortfall(plan, rules)].join(' ') };
}

export function planView(plan: Plan, context: ViewContext): PlanView {
  const { now, descendants, rules, addresses } = context;
  const { spec } = plan;
  const resources = spec.project.resources.map(({ name, type, branch = '', apply }) => ({
    name,
    type,
    branch,
    apply,
    receives: Object.hasOwn(plan.checks.checked?.shares ?? {}, name),
  }));
  const [{ branch = '', apply = 'none' } = {}] = resources;
  const blocked = descendants.filter(
    ({ waiting }) => waiting && WAITS_ON_PEOPLE.includes(waiting.for),
  );
  const awaitsChildren = plan.status.waiting?.for === 'children';
  const busyBelow = awaitsChildren && descendants.some(({ dueAt }) => dueAt !== null);
  const awaitsMerge = plan.status.waiting?.for === 'parent' && context.treeIsBusy;
  const settled = plan.lease.dueAt === null && !busyBelow && !awaitsMerge;
  // The budget is the root's, and resume reaches down the tree, so both are offered up here.
  const shared = blocked.find(
    ({ waiting }) => waiting?.for === 'budget' || waiting?.for === 'resume',
  );
  const waiting = awaitsChildren && settled && shared ? shared.waiting : ownWaiting(plan, rules);
  const usage = totalUsage([plan, ...descendants].map((it) => it.usage));
  const resumesChild = awaitsChildren && blocked.some((it) => it.waiting?.for === 'resume');
  return {
    plan_id: plan.id,
    parent_plan_id: plan.parentId,
    root_plan_id: plan.rootId,
    attempt: plan.attempt,
    created_at: new Date(plan.createdAt).toISOString(),
    updated_at: new Date(plan.updatedAt).toISOString(),
    journal_pruned_at: context.prunedAt ?? null,
    completed_at: plan.completedAt === null ? null : new Date(plan.completedAt).toISOString(),
    created_by: plan.createdBy.name,
    last_completed_step: nextStepIndex(plan) - 1,
    last_checkpoint_id: plan.content.head,
    interrupted: plan.lease.interrupted || (plan.lease.worker !== null && !isLeased(plan, now)),
    title: spec.title,
    goal: plan.goal,
    definition_of_done: spec.definitionOfDone,
    action: spec.action.name,
    project: spec.project.name,
    target: { branch, apply },
    resources,
    profile: spec.profile.name,
    arguments: spec.arguments,
    key: plan.key,
    depth: plan.depth,
    read_only: spec.readOnly,
    phase: plan.phase,
    state: plan.status.state,
    waiting,
    error: plan.status.error && errorView(plan.status.error),
    settled,
    delay: context.delay,
    blocked_on: blocked.map(({ id }) => id),
    can: [...verbsFor(plan, now), ...(resumesChild ? ['resume' as const] : [])],
    can_also: moreVerbsFor(plan),
    strategy: plan.strategy.summary,
    estimate: plan.strategy.estimate,
    report: plan.checks.checked ? joinSummaries(plan) : null,
    steps: plan.steps.map(stepView),
    correction: correctionView(plan, usage),
    checks: plan.checks.results.map((result) => checkView(plan, result)),
    opinion: (plan.checks.checked?.files && plan.review.opinion) || null,
    commit_message: plan.parentId ? null : commitMessageOf(plan),
    is_commit_message_edited: plan.review.commitMessage !== null,
    commits_per_step: !plan.parentId && landsStepByStep(plan),
    messages: plan.messages.map(messageView),
    unverified: checksToRun(plan).length === 0,
    isolated: [plan, ...descendants].every(({ isolated }) => isolated),
    changes: changesView(plan),
    approvals: plan.review.verdicts.flatMap(({ gate, hash, approved, by, at }) =>
      approved && gate !== 'question'
        ? [
            {
              gate,
              hash,
              by: by.name,
              email: addresses.get(by.id) ?? null,
              at: new Date(at).toISOString(),
            },
          ]
        : [],
    ),
    review: plan.parentId ? null : reviewView(plan, rules, addresses),
    follows: plan.links.follows,
    followed_by: plan.links.followedBy,
    pull_requests: context.pullRequests,
    issue: spec.issue ? { number: spec.issue.number, url: spec.issue.url } : null,
    variants: plan.links.variants,
    trial: plan.links.trial,
    children: childIdsOf(plan),
    results: plan.landing.results,
    usage,
    budget: context.budget,
    budget_used: context.budgetUsed,
    url: `${context.origin}/plans/${plan.id}`,
  };
}

interface Resumption {
  dryRun: boolean;
  /** Whether it set a plan below this one going. */
  resumedBelow: boolean;
}

function resumeMessage(plan: Plan, now: number, { dryRun, resumedBelow }: Resumption): string {
  if (dryRun) return 'No state changes made (dry-run mode).';
  if (!needsResume(plan, now)) {
    if (resumedBelow) return 'Resumed the child plans that had stopped.';
    if (plan.status.waiting) return `Nothing to resume. ${plan.status.waiting.reason}`;
    return plan.lease.worker
      ? 'The plan is already running.'
      : 'The plan is already queued for a worker.';
  }
  const next = nextStepIndex(plan);
  if (plan.phase === 'execute' && next < plan.steps.length) {
    return `Plan resumed. Execution will continue from step ${next + 1}.`;
  }
  const stage = { strategize: 'its strategy', execute: 'its checks', apply: 'Apply' }[plan.phase];
  return `Plan resumed. It will continue with ${stage}.`;
}

/** Where a plan goes on from, given the plan as it was before `resume`. */
export function resumeSummary(plan: Plan, now: number, how: Resumption): ResumeSummary {
  const index = nextStepIndex(plan);
  const step = plan.steps[index];
  return {
    next_step: step ? index + 1 : null,
    total_steps: plan.steps.length,
    decision_id: step?.decisionId ?? null,
    checkpoint_id: plan.content.head,
    sandbox_ref:
      plan.content.base &&
      [...Object.values(plan.content.base.revisions), plan.content.head].filter(Boolean).join('+'),
    message: resumeMessage(plan, now, how),
  };
}
