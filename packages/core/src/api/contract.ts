import {
  eventIterator,
  type InferContractRouterInputs,
  type InferContractRouterOutputs,
  oc,
} from '@orpc/contract';
import { z } from 'zod';
import { globs, text } from '../definitions/fields';
import { accountRoutes } from './account-routes';
import { auditRoutes } from './audit-routes';
import { definitionFileSchema, definitionRoutes } from './definition-routes';
import { decisionRoutes, planRoutes } from './plan-routes';
import { reviewRoutes } from './review-routes';
import { reason } from './route-parts';
import { invariantViewSchema, settingViewSchema, workerViewSchema } from './views';
import { webhookRoutes } from './webhook-routes';
import { workerRoutes } from './worker-routes';

export const API_PREFIX = '/api/v1';

/** The body of every refusal. */
export const errorBodySchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    problems: z
      .array(
        z.object({
          message: z.string(),
          path: z.string(),
          line: z.int().optional(),
          file: z.string().optional(),
        }),
      )
      .optional(),
  }),
});

export const changeNoticeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sync') }).describe('Anything may have changed: read it all again'),
  z.object({ type: z.literal('plan'), plan_id: z.string(), root_plan_id: z.string() }),
  z.object({ type: z.literal('definitions'), project: z.string().optional() }),
  z.object({ type: z.literal('access') }).describe('People, tokens or members have changed'),
  z.object({ type: z.literal('discussion'), plan_id: z.string(), root_plan_id: z.string() }),
  z.object({ type: z.literal('inbox'), user_id: z.string() }),
  z.object({ type: z.literal('webhooks') }),
]);
export type ChangeNotice = z.infer<typeof changeNoticeSchema>;

/** With neither, the scope is global. */
const invariantOwner = z.object({ project: z.string().optional(), action: z.string().optional() });

const edit = {
  if_version: z.string().optional().describe('Refuse if what is stored has another version'),
  reason,
};

const invariants = {
  list: oc
    .route({
      method: 'GET',
      path: '/invariants',
      summary: 'All invariants, or global ones and those of an owner',
    })
    .input(invariantOwner)
    .output(z.object({ invariants: z.array(invariantViewSchema) })),
  add: oc
    .route({ method: 'POST', path: '/invariants', summary: 'Add an invariant' })
    .input(
      invariantOwner.extend({
        text,
        name: text.optional(),
        check: text.optional(),
        protected: globs.optional(),
        non_overridable: z.boolean().optional(),
        replace: z
          .string()
          .optional()
          .describe('The name of an invariant that this one takes the place of'),
        ...edit,
      }),
    )
    .output(invariantViewSchema),
  remove: oc
    .route({ method: 'POST', path: '/invariants/remove', summary: 'Remove an invariant' })
    .input(invariantOwner.extend({ name: z.string(), ...edit }))
    .output(invariantViewSchema),
};

const settings = {
  list: oc
    .route({ method: 'GET', path: '/settings', summary: 'List settings' })
    .output(z.object({ settings: z.array(settingViewSchema) })),
  get: oc
    .route({ method: 'GET', path: '/settings/{key}', summary: 'Show a setting' })
    .input(z.object({ key: z.string() }))
    .output(settingViewSchema),
  set: oc
    .route({ method: 'PUT', path: '/settings/{key}', summary: 'Change a setting' })
    .input(
      z.object({ key: z.string(), value: z.unknown().describe('The value, or its text'), ...edit }),
    )
    .output(settingViewSchema),
};

const configurationFile = z.object({ source: z.string(), version: z.string() });

const configuration = {
  export: oc
    .route({
      method: 'GET',
      path: '/configuration',
      summary: 'The settings and global invariants, as YAML',
    })
    .output(configurationFile),
  import: oc
    .route({
      method: 'PUT',
      path: '/configuration',
      summary: 'Replace all settings and global invariants',
    })
    .input(definitionFileSchema.extend(edit))
    .output(configurationFile),
};

/** The routes, the OpenAPI document, the CLI's client and the dashboard's hooks all come from this. */
export const contract = {
  plans: planRoutes,
  decisions: decisionRoutes,
  ...reviewRoutes,
  webhooks: webhookRoutes,
  ...definitionRoutes,
  invariants: oc.tag('invariants').router(invariants),
  settings: oc.tag('settings').router(settings),
  configuration: oc.tag('settings').router(configuration),
  ...accountRoutes,
  audit: auditRoutes,
  workers: workerRoutes,
  status: oc
    .route({
      method: 'GET',
      path: '/status',
      summary: 'Who is asking, and which workers are alive',
    })
    .output(
      z.object({
        user: z.object({ name: z.string(), email: z.string() }),
        queue: z.enum(['postgres', 'redis']),
        workers: z.array(workerViewSchema),
      }),
    ),
  signInLink: oc
    .route({ method: 'POST', path: '/sign-in-links', summary: 'A one-time link that signs you in' })
    .output(z.object({ url: z.string() })),
  events: oc
    .route({
      method: 'GET',
      path: '/events',
      summary: 'Server-sent notices of change. Starts with sync',
    })
    .output(eventIterator(changeNoticeSchema)),
};

export type Contract = typeof contract;
export type ApiInputs = InferContractRouterInputs<Contract>;
export type ApiOutputs = InferContractRouterOutputs<Contract>;
