import type { DefinitionKind, Gate } from '@coppice/core';
import { actorFields } from './actor-form';
import type { FormField, Values } from './form-field';
import { resources } from './resource-form';

export const GATE_LABELS: Record<Gate, string> = {
  decisions: 'Decisions',
  execute: 'Execute',
  child_plans: 'Child plans',
  revert_from_execute: 'Revert from Execute',
  revert_from_apply: 'Revert from Apply',
  apply: 'Apply',
};

const optional = true;
const name: FormField = { key: 'name', label: 'Name', type: 'text', placeholder: 'local/name' };
const description: FormField = { key: 'description', label: 'Description', type: 'text', optional };

const protectedPaths: FormField = {
  key: 'protected',
  label: 'Protected paths',
  hint: 'Globs that no step may change, one on each line.',
  type: 'lines',
  optional,
};

const safeguards: FormField[] = [
  {
    key: 'checks',
    label: 'Checks',
    hint: 'Commands that run at the end of Execute, on exactly what would land.',
    type: 'list',
    item: 'check',
    fields: [
      { key: 'name', label: 'Check name', type: 'text', placeholder: 'tests' },
      { key: 'run', label: 'Command', type: 'code', placeholder: 'npm test' },
      { key: 'required', label: 'Required', type: 'flag', default: true },
    ],
  },
  {
    key: 'invariants',
    label: 'Invariants',
    hint: 'Rules that every plan must keep.',
    type: 'list',
    item: 'invariant',
    shorthand: 'text',
    fields: [
      { key: 'text', label: 'Rule', type: 'prose' },
      { key: 'check', label: 'Command that checks it', type: 'code', optional },
    ],
  },
  protectedPaths,
  {
    key: 'network',
    label: 'Network',
    hint: 'true, false, or a list of hosts such as [registry.example.com].',
    type: 'yaml',
    optional,
  },
  { key: 'automation_profile', label: 'Profile', type: 'reference', to: 'profile', optional },
];

const project: FormField[] = [
  name,
  description,
  resources,
  {
    key: 'setup',
    label: 'Setup command',
    hint: 'Makes ignored files such as node_modules. Its result is cached.',
    type: 'code',
    placeholder: 'npm ci',
    optional,
  },
  ...safeguards,
  {
    key: 'approvals',
    label: 'Approval rules',
    hint: 'They hold for plans under way too, and no profile waives them.',
    type: 'group',
    fields: [
      { key: 'required', label: 'People who must approve Apply', type: 'number', optional },
      {
        key: 'allow_author',
        label: 'Whoever started or corrected a plan may approve it',
        type: 'flag',
        default: true,
      },
    ],
  },
  {
    key: 'commit',
    label: 'Commits',
    hint: 'One commit for the plan, which is the default, or one for each step.',
    type: 'group',
    fields: [
      { key: 'per', label: 'One commit per', type: 'choice', options: ['plan', 'step'], optional },
      {
        key: 'sign',
        label: "Sign them, as the worker's git is set up to",
        type: 'flag',
        default: false,
      },
    ],
  },
  {
    key: 'secrets',
    label: 'Secrets',
    hint: 'Names of stored secrets, or of variables that the workers have, one on each line.',
    type: 'lines',
    optional,
  },
  {
    key: 'variables',
    label: 'Fixed variables',
    hint: 'NAME: value, one on each line. Whoever sees the project can read these.',
    type: 'yaml',
    optional,
  },
  {
    key: 'mounts',
    label: 'Paths that commands may read',
    hint: "On the worker's machine, one on each line. They start with / or ~/.",
    type: 'lines',
    optional,
  },
  {
    key: 'image',
    label: 'Container image',
    hint: 'Its toolchain, where commands run in containers.',
    placeholder: 'node:22-bookworm',
    type: 'text',
    optional,
  },
  {
    key: 'limits',
    label: 'Limits of one command',
    type: 'group',
    fields: [
      {
        key: 'memory',
        label: 'Memory',
        placeholder: 'Three quarters of the machine',
        type: 'text',
        optional,
      },
      { key: 'cpus', label: 'CPUs', placeholder: 'All', type: 'number', optional },
      {
        key: 'processes',
        label: 'Processes and threads',
        placeholder: '4096',
        type: 'number',
        optional,
      },
      { key: 'disk', label: 'Disk', placeholder: '50GB', type: 'text', optional },
    ],
  },
];

const actorReference = { type: 'reference', to: 'actor' } as const;

const action: FormField[] = [
  name,
  {
    key: 'short_description',
    label: 'Title',
    hint: 'Arguments fill {{placeholders}} here and in the two fields below.',
    type: 'text',
    optional,
  },
  { key: 'long_description', label: 'Description', type: 'prose', optional },
  {
    key: 'definition_of_done',
    label: 'Definition of done',
    hint: 'What must be true at the end, in terms that can be tested.',
    type: 'prose',
  },
  { key: 'strategy_actor', label: 'Strategy actor', ...actorReference },
  { key: 'execution_actor', label: 'Execution actor', ...actorReference },
  { key: 'estimation_actor', label: 'Estimation actor', ...actorReference, optional },
  { key: 'invariant_actor', label: 'Invariant actor', ...actorReference, optional },
  {
    key: 'review_actor',
    label: 'Review actor',
    hint: 'Reads the final diff against the definition of done. It advises, and approves nothing.',
    ...actorReference,
    optional,
  },
  {
    key: 'inputs_schema',
    label: 'Inputs',
    hint: 'A JSON Schema for the arguments, as YAML.',
    type: 'yaml',
    placeholder: 'properties:\n  target: {type: integer, default: 85}',
    optional,
  },
  ...safeguards,
  {
    key: 'budget',
    label: 'Budget',
    type: 'group',
    fields: [
      { key: 'usd', label: 'Dollars', type: 'number', optional },
      { key: 'model_calls', label: 'Model calls', type: 'number', optional },
    ],
  },
  { key: 'reusable', label: 'Can be used more than once', type: 'flag', default: true },
  { key: 'read_only', label: 'Read only: ends with a report', type: 'flag', default: false },
];

const actor: FormField[] = [name, description, ...actorFields];

const profile: FormField[] = [
  name,
  description,
  { key: 'extends', label: 'Extends', type: 'reference', to: 'profile', optional },
  {
    key: 'gates',
    label: 'Gates',
    hint: 'ask, auto, or the confidence from 0 to 1 that passes unasked. Empty ones are inherited.',
    type: 'group',
    fields: Object.entries(GATE_LABELS).map(([key, label]) => ({ key, label, type: 'threshold' })),
  },
];

export const FORMS: Record<DefinitionKind, FormField[]> = { project, action, actor, profile };

/** Whether a form has a field of its own for the problem at `path`. */
export function hasFieldFor(fields: FormField[], values: Values, path: string): boolean {
  const [head] = path.split(/[.[]/);
  return fields.some((field) => field.key === head && (field.when?.(values) ?? true));
}
