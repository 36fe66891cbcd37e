import {
  type ApiOutputs,
  count,
  describeOutlook,
  effectOn,
  firstLine,
  firstOwnLine,
  isPartlyApplied,
  listSome,
  PHASES,
  type PlanView,
  type Result,
  type StepView,
} from '@coppice/core';
import { withPastableCommands } from '../installation';
import {
  columns,
  dotted,
  indent,
  lines,
  oneLine,
  type Part,
  paragraphs,
  section,
  table,
} from '../terminal/layout';
import { style } from '../terminal/style';
import { reviewSection } from './discussion';
import { nextActions } from './next-actions';
import { DRY_RUN } from './previews';
import { pullRequestSection } from './pull-requests';
import { correctionSection, describeStepState } from './reuse';
import {
  ago,
  dollars,
  nextSection,
  STEP_MARKS,
  shortHash,
  shortId,
  spent,
  standing,
} from './words';

const MOST_STEPS = 40;

function phaseTrack(plan: PlanView): string {
  const current = PHASES.indexOf(plan.phase);
  const isPhaseOver = plan.state === 'complete' || plan.state === 'applied';
  const stops = PHASES.map((phase, index) => {
    const name = phase.charAt(0).toUpperCase() + phase.slice(1);
    if (index < current || (index === current && isPhaseOver)) return `${STEP_MARKS.done} ${name}`;
    if (index > current) return `${STEP_MARKS.pending} ${style.dim(name)}`;
    const hasStopped = plan.error !== null || plan.state === 'cancelled';
    return `${hasStopped ? STEP_MARKS.failed : STEP_MARKS.running} ${name}`;
  });
  return `${stops.join(style.dim(' ── '))}   ${standing(plan)}`;
}

function heading(plan: PlanView): string {
  const facts = dotted(
    plan.plan_id,
    `${plan.action} on ${plan.project}`,
    plan.parent_plan_id && `child of ${shortId(plan.parent_plan_id)}`,
    plan.trial && `tries "${firstLine(plan.trial.choice, 40)}"`,
    plan.issue && `for issue ${plan.issue.number}`,
    plan.follows && `follows ${shortId(plan.follows)}`,
    plan.followed_by.length > 0 && `followed by ${listSome(plan.followed_by.map(shortId))}`,
    plan.attempt > 1 && `attempt ${plan.attempt}`,
    plan.read_only && 'read-only',
    spent(plan.usage),
  );
  return lines(style.bold(oneLine(plan.title)), style.dim(facts), style.dim(plan.url));
}

function stepRow(step: StepView): string[] {
  const remarks = dotted(
    step.runs > 1 && `${step.runs} runs`,
    step.child_plan_id && `plan ${shortId(step.child_plan_id)}`,
    step.note ?? firstLine(step.error?.summary ?? step.waiting?.reason ?? step.summary ?? '', 70),
  );
  return [`${STEP_MARKS[step.status]} ${step.key}`, describeStepState(step), style.dim(remarks)];
}

function stepList(steps: StepView[]): string {
  if (steps.length <= MOST_STEPS) return columns(steps.map(stepRow));
  const changed = steps.filter(({ reuse }) => reuse === 'amended' || reuse === 'fresh');
  const notable = steps.filter(
    (step) =>
      step.status === 'running' ||
      step.status === 'failed' ||
      (changed.length <= MOST_STEPS && changed.includes(step)),
  );
  const states = steps.map(describeStepState);
  const totals = [...new Set(states)].map(
    (state) => `${states.filter((it) => it === state).length} ${state}`,
  );
  return lines(dotted(...totals), columns(notable.map(stepRow)));
}

/** The list of steps has only the first line of each summary, and a caveat may follow it. */
function stepRemarks({ steps }: PlanView): string {
  const remarks = steps.slice(0, MOST_STEPS).map(({ key, summary }) => {
    const rest = summary?.trim().split('\n').slice(1).join(' ').trim();
    return rest && `${key}: ${firstLine(rest, 400)}`;
  });
  return lines(...remarks);
}

function checkList(plan: PlanView): Part {
  if (plan.unverified && !plan.read_only) return style.yellow('None, so this plan is unverified.');
  return columns(
    plan.checks.map(({ name, passed, required, stopped, fails_at_base, waived }) => [
      `${passed ? STEP_MARKS.done : STEP_MARKS.failed} ${name}`,
      (passed ? 'passed' : 'failed') + (required ? '' : ' (not required)'),
      dotted(
        stopped,
        fails_at_base !== null &&
          !passed &&
          (fails_at_base ? 'fails on the base too' : 'passes on the base'),
        waived && `waived by ${waived.by}: ${firstLine(waived.reason)}`,
      ),
    ]),
  );
}

const MET_MARKS = { yes: STEP_MARKS.done, no: STEP_MARKS.failed, unsure: style.yellow('?') };

function opinionSection({ opinion }: PlanView): Part {
  if (!opinion) return false;
  const parts = opinion.parts.map(
    ({ part, met, where }) => `${MET_MARKS[met]} ${oneLine(part)} ${style.dim(oneLine(where))}`,
  );
  const comments = opinion.comments.map(
    ({ path, line, body }) => `${oneLine(path)}:${line} ${firstLine(body, 200)}`,
  );
  return section(`Advice from ${opinion.by}`, lines(opinion.summary, ...parts, ...comments));
}

function resultLine({ resource, status, commit, branch, url }: Result): string {
  const outcome = status === 'unchanged' ? 'no changes' : status;
  const place = [commit && `as ${shortHash(commit)}`, branch && `on ${branch}`, url];
  return [`${resource}:`, outcome, ...place].filter(Boolean).join(' ');
}

function changeSummary(
  plan: PlanView,
  { files, destructive }: NonNullable<PlanView['changes']>,
): string {
  const effects =
    plan.waiting?.gate === 'apply' && !plan.parent_plan_id
      ? plan.resources.filter((it) => it.receives)
      : [];
  return lines(
    files ? count(files, 'file') : 'no changes',
    destructive > 0 && style.red(count(destructive, 'destructive SQL statement')),
    effects.length > 0 && `Approving ${effects.map(effectOn).join(', then ')}.`,
  );
}

/** Why the plan stands where it does. */
export function renderSituation(plan: PlanView): string {
  const { error, waiting, interrupted } = plan;
  const situation = lines(
    error && style.red(error.message),
    waiting && waiting.reason !== error?.message && style.yellow(waiting.reason),
    waiting?.gate === 'execute' && describeOutlook(plan),
    waiting?.detail && waiting.detail !== error?.message && indent(waiting.detail),
    ...(waiting?.options ?? []).map((option, index) => `  ${index + 1}. ${oneLine(option)}`),
    waiting?.until && `It tries again at ${new Date(waiting.until).toLocaleTimeString()}.`,
    plan.delay,
    interrupted && style.yellow('Its worker stopped. The next worker continues it.'),
  );
  return withPastableCommands(situation);
}

/** What a reviewer weighs beside the decisions or the diff. */
export function renderEvidence(plan: PlanView): string {
  const { estimate, changes } = plan;
  const isStrategy = plan.phase === 'strategize';
  const forecast =
    estimate &&
    lines(
      dotted(
        estimate.risk && `${estimate.risk} risk`,
        estimate.cost_usd !== null && `about ${dollars(estimate.cost_usd)}`,
      ),
      estimate.summary,
    );
  return paragraphs(
    isStrategy && section('Strategy', plan.strategy),
    isStrategy && section('Estimate', forecast),
    correctionSection(plan),
    section(
      'Not done',
      lines(
        ...plan.steps.map(
          ({ key, incomplete }) => incomplete !== null && style.yellow(`${key}: ${incomplete}`),
        ),
      ),
    ),
    section(
      'Messages still being worked in',
      lines(
        ...plan.messages.map(
          ({ by, text, acted_on }) => !acted_on && `${by}: ${firstOwnLine(text)}`,
        ),
      ),
    ),
    plan.waiting?.gate === 'apply' &&
      !plan.read_only &&
      section('What the steps add', stepRemarks(plan)),
    section('Checks', checkList(plan)),
    opinionSection(plan),
    plan.read_only
      ? section('Report', plan.report)
      : section('Changes', changes && changeSummary(plan, changes)),
    plan.waiting?.gate === 'apply' &&
      Boolean(changes?.files) &&
      section('Commit message', plan.commit_message),
    reviewSection(plan),
    !plan.isolated && style.yellow('Its commands ran without isolation.'),
  );
}

export function renderPlan(plan: PlanView): string {
  return paragraphs(
    heading(plan),
    phaseTrack(plan),
    section('Steps', stepList(plan.steps)),
    renderEvidence(plan),
    section(
      isPartlyApplied(plan) ? 'Result: partly applied' : 'Result',
      lines(...plan.results.map(resultLine)),
    ),
    pullRequestSection(plan),
    renderSituation(plan),
    nextSection(...nextActions(plan)),
  );
}

export function renderPlanList({ plans, next_cursor }: ApiOutputs['plans']['list']): string {
  const rows = plans.map((plan) => [
    shortId(plan.plan_id),
    plan.phase,
    standing(plan),
    plan.project,
    ago(plan.updated_at),
    firstLine(plan.title, 60),
  ]);
  return paragraphs(
    table(['Plan', 'Phase', 'State', 'Project', 'Updated', 'Title'], rows, 'No plans.'),
    next_cursor && `There are more. Add: --cursor ${next_cursor}`,
  );
}

export function renderResume(plan: ApiOutputs['plans']['resume'], isDryRun: boolean): string {
  const { next_step, total_steps, decision_id, checkpoint_id, message } = plan.resume;
  const summary = lines(
    `Plan ID: ${plan.plan_id}`,
    `Phase: ${plan.phase}`,
    `State: ${plan.state}`,
    `Next Step: ${next_step === null ? 'none' : `${next_step} / ${total_steps}`}`,
    isDryRun && `Decision ID: ${decision_id ?? 'none'}`,
    isDryRun && `Checkpoint: ${checkpoint_id ?? 'none'}`,
  );
  return paragraphs(
    section('Resume Summary', summary),
    isDryRun ? DRY_RUN : withPastableCommands(message),
  );
}
