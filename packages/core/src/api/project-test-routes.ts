import { oc } from '@orpc/contract';
import { z } from 'zod';
import { variableName } from '../definitions/fields';
import { proposalSchema } from '../definitions/proposal/propose';
import { errorViewSchema } from './error-view';

const testedCommandSchema = z.object({
  kind: z.enum(['setup', 'check']),
  name: z.string(),
  run: z.string(),
  required: z.boolean(),
  state: z
    .enum(['waiting', 'running', 'passed', 'reused', 'failed', 'skipped'])
    .describe('A setup is reused when the worker has its result from an earlier run'),
  output: z.string(),
  failure: z.string().nullable().describe('Such as "exited with status 1"'),
  duration_ms: z.int().nullable(),
});
export type TestedCommand = z.infer<typeof testedCommandSchema>;

const projectTestSchema = z.object({
  state: z.enum(['queued', 'running', 'passed', 'failed']),
  commands: z.array(testedCommandSchema),
  error: errorViewSchema.nullable().describe('Why the commands could not be run'),
});
export type ProjectTest = z.infer<typeof projectTestSchema>;

const named = z.object({ project: z.string() });
const latest = z.object({ test: projectTestSchema.nullable() });

function route(method: 'GET' | 'POST' | 'DELETE', path: `/${string}`, summary: string) {
  return oc.route({ method, path, tags: ['projects'], summary });
}

export const projectTestRoutes = {
  propose: route(
    'POST',
    '/proposals',
    "Have a worker read a repository's manifests, and propose a setup and checks. Nothing is saved",
  )
    .input(
      z.object({
        project: z.string().optional().describe('A saved project, in place of a location'),
        location: z
          .string()
          .trim()
          .max(2000)
          .regex(/^[^\0]*$/, 'must not contain a NUL character')
          .optional()
          .describe('A path on the server, or a URL'),
        token_env: variableName.optional(),
      }),
    )
    .output(
      proposalSchema.extend({
        project: z.string().nullable().describe('The project that has this repository already'),
        file: z
          .record(z.string(), z.unknown())
          .nullable()
          .describe('For a new repository, the fields of a project with no commands yet'),
      }),
    ),
  startTest: route(
    'POST',
    '/project-tests',
    "Have a worker run a project's setup and checks on its base, in the sandbox",
  )
    .input(named)
    .output(latest),
  readTest: route('GET', '/project-tests', 'The latest such test, unless its commands have changed')
    .input(named)
    .output(latest),
  stopTest: route('DELETE', '/project-tests', 'Stop the test, and forget it')
    .input(named)
    .output(latest),
};
