import {
  type Arguments,
  CoppiceError,
  chooseDatabase,
  clip,
  count,
  DEFAULT_MAX_PARALLEL,
  type Draft,
  expandGlob,
  fillArguments,
  firstLine,
  hashOf,
  inOrder,
  limitsOf,
  listSome,
  type NewJournalRow,
  type PlanSpec,
  type Playbook,
  type PlaybookChild,
  type PlaybookStep,
  pathsOf,
  verdictOn,
  type Work,
} from '@coppice/core';
import { saveBlobs } from '@coppice/db';
import { faultPoint } from '../faults';
import type { Job } from '../job';
import { requireChildActions } from '../phases/blueprints';
import { BAD_SQL } from '../resources/postgres/statements';
import type { Attempt, Sandbox } from '../sandbox/sandbox';

const MAX_REPORT_LENGTH = 20_000;

function inNeededOrder<Item extends { key: string; needs: string[] }>(
  items: readonly Item[],
): Item[] {
  const order = inOrder(new Map(items.map((item) => [item.key, item.needs])));
  return order.flatMap((key) => items.filter((item) => item.key === key));
}

function childChoice(
  action: string,
  given: Arguments,
  values: Arguments,
  writes?: string[],
): Pick<Draft, 'type' | 'chosen' | 'work'> {
  const filled = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'string' ? fillArguments(value, values) : value,
  ]);
  const shown = filled.map(
    ([name, value]) => ` ${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const work = { kind: 'child_action' as const, action, args: Object.fromEntries(filled), writes };
  return { type: 'subplan_spawn', chosen: action + shown.join(''), work };
}

function memberDrafts(group: PlaybookStep, values: Arguments, files: readonly string[]): Draft[] {
  const instancesOf = ({
    key,
    for_each,
    as = '',
  }: PlaybookChild): { key: string; own: Arguments }[] =>
    for_each
      ? expandGlob(fillArguments(for_each, values), files).map((path) => ({
          key: `${key}/${path}`,
          own: { [as]: path },
        }))
      : [{ key, own: {} }];
  const members = group.children ?? [];
  return inNeededOrder(members).flatMap((child) => {
    const needs = members.filter(({ key }) => child.needs.includes(key)).flatMap(instancesOf);
    return instancesOf(child).map(({ key, own }) => {
      const given = child.as ? { ...child.args, [child.as]: `{{${child.as}}}` } : child.args;
      const choice = childChoice(child.action, given, { ...values, ...own }, group.writes);
      return {
        ...choice,
        key,
        question: null,
        confidence: group.confidence,
        parent: group.key,
        needs: needs.map((it) => it.key),
      };
    });
  });
}

/** The decisions that a playbook stands for, each after those that it needs. */
export function draftsOf(
  playbook: Playbook,
  { arguments: values, project }: PlanSpec,
  files: readonly string[],
): Draft[] {
  const fill = (prose?: string): string | null => (prose ? fillArguments(prose, values) : null);
  return inNeededOrder(playbook.steps).flatMap((step): Draft[] => {
    const { key, needs, confidence, reads, writes, options, choose = '' } = step;
    const common = {
      key,
      needs,
      confidence,
      question: fill(step.question),
      rationale: fill(step.rationale),
    };
    if (step.child)
      return [{ ...common, ...childChoice(step.child.action, step.child.args, values, writes) }];
    if (step.children) {
      const members = memberDrafts(step, values, files);
      const work = {
        kind: 'group' as const,
        max_parallel: step.max_parallel ?? DEFAULT_MAX_PARALLEL,
      };
      return [
        {
          ...common,
          type: 'subplan_parallel_spawn',
          chosen: `Child plans, up to ${work.max_parallel} at once`,
          work,
        },
        ...members,
      ];
    }
    const command = options?.[choose] ?? step.run ?? step.sql ?? '';
    const database = step.sql && chooseDatabase(project, step.resource).name;
    return [
      {
        ...common,
        type: 'strategy_choice',
        chosen: options ? choose : firstLine(command, 200),
        alternatives: Object.keys(options ?? {}).filter((option) => option !== choose),
        work: database
          ? { kind: 'command', command, database, reads: [] }
          : { kind: 'command', command, reads, writes },
      },
    ];
  });
}

/** A playbook costs nothing, so it states its decisions on every pass. Those that stand are left alone. */
export async function strategizeByPlaybook(job: Job, playbook: Playbook): Promise<void> {
  const { plan, tree } = job;
  const files = (await job.sandbox()).tree.paths();
  const all = draftsOf(playbook, plan.spec, files);
  await requireChildActions(
    job,
    all.flatMap(({ work }) => (work?.kind === 'child_action' ? work : [])),
  );

  // What depended on a correction is put back as it was, with any earlier correction of its own.
  const returning = new Set(plan.assignment?.dependents.map((id) => tree.byId(id)?.key));
  const drafts = all.filter(({ key }) => !returning.has(key) && !tree.find(key)?.is_correction);
  const context = {
    run: plan.assignment?.run ?? `playbook-${plan.attempt}`,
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

function summaryOf({ result, edit }: Attempt, readOnly: boolean): string {
  if (readOnly) return clip(result.output.trim(), MAX_REPORT_LENGTH) || 'It printed nothing.';
  const changed = edit?.changes.length
    ? `Changed ${listSome(pathsOf(edit.changes))}.`
    : 'Changed nothing.';
  return [changed, ...result.notes].join(' ');
}

async function attemptSql(
  sandbox: Sandbox,
  name: string,
  command: string,
  readOnly: boolean,
): Promise<Attempt> {
  const database = sandbox.databaseNamed(name);
  const started = performance.now();
  const ran = (output: string, failure: string | null): Attempt['result'] => ({
    ...{ command, output, failure, ms: Math.round(performance.now() - started), stopped: false },
    ...{ observed: [{ kind: 'file', path: database.path }], notes: [] },
  });
  try {
    const { output, edit } = await sandbox.runSql(database, command, { readOnly });
    return { result: ran(output, null), edit };
  } catch (error) {
    if (!(error instanceof CoppiceError && error.code === BAD_SQL)) throw error;
    return { result: ran(error.message, 'was refused') };
  }
}

async function attemptWork(
  job: Job,
  { command, database, writes }: Extract<Work, { kind: 'command' }>,
): Promise<Attempt> {
  const { plan } = job;
  const sandbox = await job.sandbox();
  if (database) return attemptSql(sandbox, database, command, plan.spec.readOnly);
  return plan.spec.readOnly
    ? { result: await sandbox.inspect(command) }
    : sandbox.attempt(command, limitsOf(plan, writes));
}

/** Runs a playbook step. Its changes are kept only if it succeeds within its limits. */
export async function runCommandStep(
  job: Job,
  key: string,
  work: Extract<Work, { kind: 'command' }>,
): Promise<void> {
  const { plan } = job;
  const { run } = job.step(key);
  const hash = hashOf(run);
  const declined = verdictOn(plan, hash);
  if (declined) {
    throw new CoppiceError(
      'revision_declined',
      `The step "${key}" wrote outside its paths, and a reviewer declined to revise the strategy: ${declined.text}`,
    );
  }
  const attempt = await attemptWork(job, work);
  faultPoint('after_tool_ran');
  const { result, edit, refusal } = attempt;
  const { command, output, ms } = result;
  const failure = result.failure ?? (refusal ? 'had its changes undone' : null);
  const row: NewJournalRow = {
    run,
    step: key,
    entry: { kind: 'command', command, output, ms, failure },
    observed: [{ kind: 'reads', globs: work.reads ?? null }, ...result.observed],
  };

  if (failure === null) {
    if (edit) await saveBlobs(job.db, edit.contents);
    const changes = edit?.changes ?? [];
    const summary = summaryOf(attempt, plan.spec.readOnly);
    await job.report({
      type: 'step_finished',
      key,
      summary,
      sources: job.sourcesOf(pathsOf(changes)),
      command: { row, changes },
    });
    return;
  }
  await job.append(row);
  if (result.failure || !refusal) {
    const last = output.trim().split('\n').slice(-10).join('\n');
    throw new CoppiceError(
      'command_failed',
      `The step "${key}" ${failure}, and its changes were not kept.\n${clip(last, 1500)}`.trim(),
    );
  }
  if (refusal.kind !== 'outside') {
    throw new CoppiceError(
      refusal.kind === 'protected' ? 'protected_path' : 'unusable_change',
      `The step "${key}" was undone: ${refusal.message}`,
    );
  }
  await job.report({
    type: 'revision_requested',
    hash,
    findings: `The step "${key}" was undone: ${refusal.message}`,
  });
}
