import { z } from 'zod';
import { CoppiceError } from '../base/errors';
import { suggest } from '../base/text';
import { flag, imageName, number, oneOf } from './fields';
import { reference } from './names';
import { describeIssues } from './problems';

const CHECKPOINT_TRIGGERS = [
  'on_tool_write',
  'on_tool_write_complete',
  'on_subplan_spawn',
  'on_error',
] as const;

const atLeast = (minimum: number) => number(z.int().min(minimum).max(1_000_000));

/** Reads `a,b`, `[a, b]` and `["a", "b"]` as a list, and `none` as an empty one. */
function asList(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.split(/[\s,[\]"']+/).filter((word) => word && word !== 'none');
}

const optionalActor = z
  .preprocess((value) => (value === '' || value === 'none' ? null : value), reference.nullable())
  .default(null);

export const settingsSchema = z.object({
  'plan.concurrency': atLeast(1).default(4).describe('Root plans that run at once'),
  'plan.max-child-depth': atLeast(0).default(5).describe('Levels of child plans under a root'),
  'plan.max-reversions': atLeast(0)
    .default(3)
    .describe('Automatic reversions before a person decides'),
  'plan.max-tree-size': atLeast(1).default(500).describe('Plans in one tree'),
  'plan.step-concurrency': atLeast(1).default(4).describe('Steps of one plan that run at once'),
  'plan.tree-concurrency': atLeast(1)
    .default(8)
    .describe('Child plans of one tree that run at once'),
  'budget.usd': number(z.number().min(0)).default(10).describe('Default dollars for a plan'),
  'budget.model-calls': atLeast(0).default(500).describe('Default model calls for a plan'),
  'core.checkpoints.auto_create_on': z
    .preprocess(asList, z.array(oneOf(CHECKPOINT_TRIGGERS)))
    .default([...CHECKPOINT_TRIGGERS])
    .describe('Which checkpoints are offered for rollback'),
  'worker.lease-seconds': atLeast(1)
    .default(15)
    .describe('How long a silent worker keeps its plan'),
  'hosts.poll-seconds': atLeast(1)
    .default(60)
    .describe('Time between two looks at a pull request, or for labelled issues'),
  'sandbox.isolation': oneOf(['bubblewrap', 'container', 'none'])
    .default('bubblewrap')
    .describe('How commands are isolated'),
  'sandbox.image': imageName
    .default('docker.io/library/node:22-bookworm')
    .describe('Container image of a project that names none. It must have Node'),
  'sandbox.postgres-image': imageName
    .default('docker.io/library/postgres:{major}')
    .describe('Container image that serves copies of databases'),
  'sandbox.command-seconds': atLeast(1).default(900).describe('Time limit of one command'),
  'retention.journal-days': atLeast(0)
    .default(0)
    .describe('Days that an ended plan keeps its prompts and outputs; 0 for ever'),
  'retention.delivery-days': atLeast(0)
    .default(30)
    .describe('Days that a webhook delivery is kept; 0 for ever'),
  'retention.cache-days': atLeast(0)
    .default(14)
    .describe('Days that a worker keeps an unused mirror or setup; 0 for ever'),
  'sign-in.sso-only': flag
    .default(false)
    .describe('Refuse passwords: people sign in only by single sign-on'),
  'profile.default': reference
    .default('local/supervised')
    .describe('Profile of a plan that is given none'),
  'actor.default': optionalActor.describe('Actor for one-off requests'),
  'actor.estimation': optionalActor.describe('Estimation actor of an action that names none'),
  'actor.invariant': optionalActor.describe('Invariant actor of an action that names none'),
  'actor.review': optionalActor.describe('Review actor of an action that names none'),
});
export type Settings = z.infer<typeof settingsSchema>;
export type SettingKey = keyof Settings;

export const SETTING_KEYS = settingsSchema.keyof().options;

export function settingKey(name: string): SettingKey {
  const fold = (key: string): string => key.trim().toLowerCase().replaceAll('_', '-');
  const key = SETTING_KEYS.find((known) => fold(known) === fold(name));
  if (key) return key;
  throw new CoppiceError(
    'not_found',
    `There is no setting "${name}".${suggest(name, SETTING_KEYS)}`,
  );
}

export function parseSetting(key: SettingKey, value: unknown): Settings[SettingKey] {
  const parsed = settingsSchema.safeParse({ [key]: value }, { reportInput: true });
  if (parsed.success) return parsed.data[key];
  const messages = describeIssues(parsed.error.issues).map((issue) => issue.message);
  throw new CoppiceError('invalid', messages.join(' '));
}
