import { z } from 'zod';
import { asWord, flag, globs, listOf, number, text, variableName } from './fields';
import { ownName, reference } from './names';
import { checks, invariants, network } from './safeguards';

export const DEFAULT_SETUP_INPUTS = [
  'package.json',
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'yarn.lock',
  'bun.lock',
  '.npmrc',
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'requirements*.txt',
  'requirements/*.txt',
  'uv.lock',
  'poetry.lock',
  'Pipfile.lock',
  'go.mod',
  'go.sum',
  'Cargo.toml',
  'Cargo.lock',
  'Gemfile',
  'Gemfile.lock',
  'composer.json',
  'composer.lock',
  'pom.xml',
  'build.gradle*',
].map((name) => `**/${name}`);

const resourceSchema = z.strictObject({
  name: text,
  type: z.preprocess(
    asWord,
    z.literal('git-checkout', 'must be git-checkout, the one resource type that is supported'),
  ),
  location: text.refine(
    (location) => !/^(\w+:\/\/|[\w.-]+@[\w.-]+:)/.test(location),
    'must be a path. Clone the repository and give the path of the clone',
  ),
  branch: text.optional(),
  apply: z.preprocess(asWord, z.enum(['merge', 'branch', 'none'])).default('merge'),
  setup: text.optional(),
  checks: checks.default([]),
});
export type Resource = z.infer<typeof resourceSchema>;

const approvalRulesSchema = z.strictObject({
  required: number(z.int().min(0).max(20)).default(1),
  allow_author: flag.default(true),
});
export type ApprovalRules = z.infer<typeof approvalRulesSchema>;

export const projectSchema = z.strictObject({
  name: ownName,
  description: text.optional(),
  resources: z.tuple([resourceSchema], { error: 'must list exactly one repository' }),
  setup: text.optional(),
  setup_inputs: globs.optional(),
  checks: checks.default([]),
  protected: globs.default([]),
  invariants: invariants.default([]),
  secrets: listOf(variableName).default([]),
  network: network.default(false),
  automation_profile: reference.optional(),
  approvals: approvalRulesSchema.optional(),
});
export type Project = z.infer<typeof projectSchema>;
