import { hashOf } from '../base/hash';
import type { Choice } from '../decisions/wording';
import type {
  ChildInputs,
  InstructionInputs,
  PlanFacts,
  ResourceFacts,
  StepInputs,
} from '../plan/step-inputs';

// Release 0.1.0 kept only a hash of a step's prompt. Its runs are recognised by writing that prompt
// again, word for word, so nothing here may change.

const list = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

function statement({ chosen_option, is_correction, correction_reason }: Choice): string {
  if (!is_correction) return chosen_option;
  const guidance =
    correction_reason && correction_reason !== chosen_option ? `: ${correction_reason}` : '';
  return `${chosen_option} [A reviewer's correction${guidance}]`;
}

function choices(all: readonly Choice[]): string {
  return list(
    all.map((it) => `${it.key}: ${it.question ? `${it.question} → ` : ''}${statement(it)}`),
  );
}

function resourceLine({
  name,
  type,
  apply,
  hasOwnFolder,
  folder,
  exposedAs,
}: ResourceFacts): string {
  if (type === 'postgres') {
    const fate =
      apply === 'none'
        ? 'It serves tests only, and no change to it lands.'
        : `Only SQL from run_sql lands in it. A child plan that will change it lists "${name}" in its writes.`;
    return `${name} is a PostgreSQL database. ${fate} Each command gets a fresh copy at $${exposedAs}, and its writes there are discarded.`;
  }
  if (hasOwnFolder)
    return `${name}/ is a ${type === 'git-checkout' ? 'repository' : 'folder'} of its own.`;
  return folder
    ? `You work in the folder ${folder} of a larger repository. Paths count from it, and nothing outside it may change.`
    : '';
}

function ruleLines({ readOnly, limits, network, checks }: PlanFacts): string[] {
  const reach = Array.isArray(network) ? `can reach only ${network.join(', ')}` : 'have no network';
  return [
    readOnly ? 'This plan is read-only. It changes no file, and its result is a report.' : '',
    limits.protected.length > 0 ? `Nothing may change: ${limits.protected.join(', ')}` : '',
    ...limits.writes.map((globs) => `All changes stay within: ${globs.join(', ')}`),
    network === true ? '' : `Commands ${reach}.`,
    ...checks.map(
      (it) => `After the last step, this ${it.required ? 'must pass' : 'is run'}: ${it.run}`,
    ),
  ];
}

function firstReleasePrompt(inputs: InstructionInputs): string {
  const { plan, step, writes } = inputs;
  const values = Object.entries(plan.arguments);
  const sections = {
    Goal: statement(plan.goal),
    'Definition of done': plan.definitionOfDone,
    Arguments: list(values.map(([name, value]) => `${name}: ${JSON.stringify(value)}`)),
    'This is part of a larger plan, which decided': plan.context,
    Resources: list(plan.resources.map(resourceLine).filter(Boolean)),
    'Invariants that must hold': list(plan.invariants.map(statement)),
    Rules: list(ruleLines(plan).filter(Boolean)),
    'Decisions that this step follows': choices(inputs.follows),
    'What earlier steps did': list(inputs.earlier.map(({ key, summary }) => `${key}: ${summary}`)),
    [`Your step: ${step.key}`]: `${choices([step])}\n\n${inputs.instructions}`,
    'Corrections to an earlier try at this step': choices(inputs.corrections),
    'Paths that you may write': writes && (list(writes) || 'None'),
  };
  return Object.entries(sections)
    .flatMap(([title, body]) => (body ? `# ${title}\n${body.trim()}` : []))
    .join('\n\n');
}

function firstReleaseInheritance({
  invariants,
  limits,
  context,
  follows,
  step,
  earlier,
}: ChildInputs) {
  const results = earlier.map(({ key, summary }) => `- What "${key}" did: ${summary}`);
  return {
    invariants,
    limits,
    context: [context, choices([...follows, step]), ...results].filter(Boolean).join('\n'),
  };
}

export function firstReleaseDigest(inputs: StepInputs): string {
  if (inputs.kind === 'instructions') return hashOf(firstReleasePrompt(inputs));
  return hashOf(
    inputs.kind === 'child' ? firstReleaseInheritance(inputs) : { ...inputs, earlier: undefined },
  );
}
