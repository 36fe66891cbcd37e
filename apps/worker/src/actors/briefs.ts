import {
  checksOf,
  clip,
  type Decision,
  type DecisionTree,
  describeChoice,
  exposedAs,
  invariantText,
  isStep,
  limitsOf,
  type Plan,
  type Project,
  prefixOf,
  promptingDecisionIds,
  type Resource,
  ROOT_KEY,
  type StepDecision,
} from '@coppice/core';
import type { Sandbox } from '../sandbox/sandbox';
import { mapOf } from './repository-map';

// What an actor is told about a particular plan.

export const AGENTS_FILE = 'AGENTS.md';

type Section = [title: string, body: string | null | undefined | false];

export function sections(...parts: Section[]): string {
  return parts.flatMap(([title, body]) => (body ? `# ${title}\n${body.trim()}` : [])).join('\n\n');
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function describeResource(project: Project, resource: Resource): string[] {
  const { name, type, folder, apply } = resource;
  if (type === 'postgres') {
    const fate =
      apply === 'none'
        ? 'It serves tests only, and no change to it lands.'
        : `Only SQL from run_sql lands in it. A child plan that will change it lists "${name}" in its writes.`;
    return [
      `${name} is a PostgreSQL database. ${fate} Each command gets a fresh copy at $${exposedAs(resource)}, and its writes there are discarded.`,
    ];
  }
  if (prefixOf(project, resource))
    return [`${name}/ is a ${type === 'git-checkout' ? 'repository' : 'folder'} of its own.`];
  return folder
    ? [
        `You work in the folder ${folder} of a larger repository. Paths count from it, and nothing outside it may change.`,
      ]
    : [];
}

/** What every actor of a plan is told. */
export function goalSections(plan: Plan, tree: DecisionTree): Section[] {
  const { spec } = plan;
  const { network } = spec;
  const guarded = limitsOf(plan).protected;
  const reach = Array.isArray(network) ? `can reach only ${network.join(', ')}` : 'have no network';
  const rules = [
    ...(spec.readOnly
      ? ['This plan is read-only. It changes no file, and its result is a report.']
      : []),
    ...(guarded.length > 0 ? [`Nothing may change: ${guarded.join(', ')}`] : []),
    ...spec.limits.writes.map((globs) => `All changes stay within: ${globs.join(', ')}`),
    ...(network === true ? [] : [`Commands ${reach}.`]),
    ...checksOf(plan).map(
      ({ run, required }) =>
        `After the last step, this ${required ? 'must pass' : 'is run'}: ${run}`,
    ),
  ];
  return [
    ['Goal', invariantText(tree.root)],
    ['Definition of done', spec.definitionOfDone],
    [
      'Arguments',
      list(
        Object.entries(spec.arguments).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
      ),
    ],
    ['This is part of a larger plan, which decided', spec.context],
    ['Resources', list(spec.project.resources.flatMap((it) => describeResource(spec.project, it)))],
    ['Invariants that must hold', list(tree.invariants.map(invariantText))],
    ['Rules', list(rules)],
  ];
}

/** A decision with all that is needed to record it again. */
export function describeInFull(tree: DecisionTree, decision: Decision): string {
  const parent = tree.parent(decision)?.key;
  const { kind: _kind, ...work } = decision.work ?? {};
  const facts = {
    type: decision.decision_type,
    parent: parent === ROOT_KEY ? undefined : parent,
    needs: decision.needs.length > 0 ? decision.needs : undefined,
    ...work,
  };
  return `${describeChoice(decision)}\n  ${JSON.stringify(facts)}`;
}

export function strategyOf(tree: DecisionTree): Decision[] {
  const isPremise = (it: Decision): boolean =>
    it.key === ROOT_KEY || it.decision_type === 'invariant_enforced';
  return tree.all.filter((it) => it.origin === 'strategy' && !isPremise(it));
}

/** A small model answers the last thing that it read, so the brief must not end on a list of files. */
const FIRST_TASK =
  'Plan how to reach the goal. Read the files that it concerns, call record_decision with a "step" that says what to change, then call finish.';

function revisionSections(
  { assignment, steps }: Plan,
  tree: DecisionTree,
  room: number,
): Section[] {
  if (!assignment || assignment.cause === 'start') return [['Your task', FIRST_TASK]];
  const inFull = (decisions: Decision[]): string =>
    clip(decisions.map((it) => describeInFull(tree, it)).join('\n'), room);
  const lookUp = (ids: string[]): Decision[] =>
    ids.flatMap((id) => tree.byId(id) ?? []).filter((it) => it.origin === 'strategy');
  const corrected = (
    assignment.cause === 'correction' ? promptingDecisionIds(assignment) : []
  ).flatMap((id) => tree.byId(id) ?? []);
  const dependents = lookUp(assignment.dependents);
  const withdrawn = lookUp(assignment.replaced).filter((it) => !dependents.includes(it));
  const standing = strategyOf(tree).filter((it) => !corrected.includes(it));
  const done = steps
    .filter((step) => step.summary !== null && tree.find(step.key))
    .map((step) => step.key);

  const task = assignment.scoped
    ? 'Rebuild only what the correction touches, then call finish. The decisions that stand cannot be changed.'
    : 'Change as little as you can, then call finish. To replace a decision, record its key again. To drop a step, record its key again without "step". A step that you leave alone keeps its work.';
  const redo = (decision: Decision): string =>
    isStep(decision)
      ? ' Record it again under the same key, with work that fits the correction.'
      : '';
  return [
    [
      'Decisions that stand',
      assignment.scoped ? clip(standing.map(describeChoice).join('\n'), room) : inFull(standing),
    ],
    [
      'Steps that have been done',
      done.length > 0 && `${done.join(', ')}. The files that you see here are from before them.`,
    ],
    ['Why the plan came back', assignment.findings && clip(assignment.findings, room)],
    ...corrected.map(
      (it): Section => [
        'A reviewer corrected this decision',
        `${describeInFull(tree, it)}\nIt was: ${tree.byId(it.corrects_decision_id)?.chosen_option}\nThe correction is final.${redo(it)}`,
      ],
    ),
    [
      'Withdrawn with it: record again, under the same key, any that is still wanted',
      inFull(withdrawn),
    ],
    [
      'These depend on it: they run again as they are, unless you record them anew',
      inFull(dependents),
    ],
    ['Your task', task],
  ];
}

export async function agentsFileOf(
  { tree, secrets }: Sandbox,
  room: number,
): Promise<string | undefined> {
  const file = await tree.files.read(AGENTS_FILE);
  // It is often a link to a file beside it that another tool reads.
  const linked = file?.mode === '120000' ? file.bytes.toString() : undefined;
  const content =
    linked === undefined ? file : tree.has(linked) ? await tree.files.read(linked) : null;
  return content ? clip(secrets.redact(content.bytes.toString()), room) : undefined;
}

export async function strategyBrief(
  plan: Plan,
  tree: DecisionTree,
  sandbox: Sandbox,
  room: number,
): Promise<string> {
  return sections(
    ...goalSections(plan, tree),
    [AGENTS_FILE, await agentsFileOf(sandbox, room / 2)],
    ['Files', mapOf(sandbox.tree.paths(), room / 2)],
    ...revisionSections(plan, tree, room),
  );
}

/**
 * All that a step is told, apart from AGENTS.md. It holds nothing of unrelated steps, and no
 * listing of files: a step is redone when its brief changes.
 */
export function stepBrief(plan: Plan, tree: DecisionTree, step: StepDecision): string {
  const { work } = step;
  const above = tree.ancestors(step).filter((it) => it.key !== ROOT_KEY);
  const needs = tree.needsOf(step);
  const isFix = step.decision_type === 'validation_response';
  const position = plan.steps.findIndex(({ key }) => key === step.key);
  const told = new Set([...above, ...needs].map(({ key }) => key));
  const results = plan.steps.slice(0, position).filter(({ key }) => isFix || told.has(key));
  const corrections = [...tree.subtree(step)].filter(
    (it) =>
      it !== step && it.is_correction && it.origin === 'execution' && tree.owningStep(it) === step,
  );
  return sections(
    ...goalSections(plan, tree),
    ['Decisions that this step follows', [...above, ...needs].map(describeChoice).join('\n')],
    ['What earlier steps did', list(results.map(({ key, summary }) => `${key}: ${summary}`))],
    [
      `Your step: ${step.key}`,
      `${describeChoice(step)}\n\n${work.kind === 'instructions' ? work.instructions : ''}`,
    ],
    ['Corrections to an earlier try at this step', corrections.map(describeChoice).join('\n')],
    [
      'Paths that you may write',
      !plan.spec.readOnly && work.writes && (list(work.writes) || 'None'),
    ],
  );
}
