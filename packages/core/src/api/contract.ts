import {
  eventIterator,
  type InferContractRouterInputs,
  type InferContractRouterOutputs,
  oc,
} from '@orpc/contract';
import { z } from 'zod';
import { accountRoutes } from './account-routes';
import { auditRoutes } from './audit-routes';
import { costRoutes } from './cost-routes';
import { definitionRoutes } from './definition-routes';
import { markRoutes } from './mark-routes';
import { decisionRoutes, planRoutes } from './plan-routes';
import { reviewRoutes } from './review-routes';
import { secretRoutes } from './secret-routes';
import { settingRoutes } from './setting-routes';
import { workerViewSchema } from './views';
import { webhookRoutes } from './webhook-routes';
import { workerRoutes } from './worker-routes';

const changeNoticeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sync') }).describe('Anything may have changed: read it all again'),
  z.object({ type: z.literal('plan'), plan_id: z.string(), root_plan_id: z.string() }),
  z.object({ type: z.literal('definitions'), project: z.string().optional() }),
  z.object({ type: z.literal('access') }).describe('People, tokens or members have changed'),
  z.object({ type: z.literal('discussion'), plan_id: z.string(), root_plan_id: z.string() }),
  z.object({ type: z.literal('output'), plan_id: z.string(), root_plan_id: z.string() }),
  z.object({ type: z.literal('inbox'), user_id: z.string() }),
  z.object({ type: z.literal('webhooks') }),
]);
export type ChangeNotice = z.infer<typeof changeNoticeSchema>;

/** The routes, the OpenAPI document, the CLI's client and the dashboard's hooks all come from this. */
export const contract = {
  plans: planRoutes,
  decisions: decisionRoutes,
  ...reviewRoutes,
  marks: markRoutes,
  webhooks: webhookRoutes,
  secrets: secretRoutes,
  ...definitionRoutes,
  ...settingRoutes,
  ...accountRoutes,
  audit: auditRoutes,
  costs: costRoutes,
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
    .input(
      z
        .object({
          output: z.boolean().optional().describe("Also tell when a plan's live output changes"),
        })
        .optional(),
    )
    .output(eventIterator(changeNoticeSchema)),
};

export type Contract = typeof contract;
export type ApiInputs = InferContractRouterInputs<Contract>;
export type ApiOutputs = InferContractRouterOutputs<Contract>;
