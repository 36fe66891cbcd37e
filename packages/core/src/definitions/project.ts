import { z } from 'zod';
import {
  flag,
  globs,
  imageName,
  listOf,
  mounts,
  number,
  oneOf,
  text,
  variableName,
  variablesBeside,
} from './fields';
import { limitsSchema } from './limits';
import { ownName, reference } from './names';
import { credentialsOf, resourcesSchema } from './resource';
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

const approvalRulesSchema = z.strictObject({
  required: number(z.int().min(0).max(20)).default(1),
  allow_author: flag.default(true),
});
export type ApprovalRules = z.infer<typeof approvalRulesSchema>;

const commitSchema = z.strictObject({
  per: oneOf(['plan', 'step']).default('plan'),
  sign: flag.default(false),
});

export const projectSchema = z
  .strictObject({
    name: ownName,
    description: text.optional(),
    resources: resourcesSchema,
    setup: text.optional(),
    setup_inputs: globs.optional(),
    checks: checks.default([]),
    protected: globs.default([]),
    invariants: invariants.default([]),
    secrets: listOf(variableName).default([]),
    network: network.default(false),
    image: imageName.optional(),
    limits: limitsSchema.optional(),
    variables: variablesBeside('secrets').optional(),
    mounts: mounts.optional(),
    automation_profile: reference.optional(),
    approvals: approvalRulesSchema.optional(),
    commit: commitSchema.optional(),
  })
  .superRefine(({ resources, secrets }, context) => {
    const exposed = secrets.findIndex((name) => credentialsOf(resources).includes(name));
    if (exposed < 0) return;
    const message = 'opens a real resource, so commands cannot have it as a secret';
    context.addIssue({ code: 'custom', path: ['secrets', exposed], message });
  });
export type Project = z.infer<typeof projectSchema>;
