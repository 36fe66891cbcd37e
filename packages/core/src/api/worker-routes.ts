import { oc } from '@orpc/contract';
import { z } from 'zod';
import { PHASES } from '../plan/status';
import { workerViewSchema } from './views';

const busyWorkerSchema = workerViewSchema.extend({
  running: z.int().describe('How many plans it holds, in any project'),
  plans: z
    .array(
      z.object({
        plan_id: z.string(),
        title: z.string(),
        project: z.string(),
        phase: z.enum(PHASES),
      }),
    )
    .describe('Those of them that the caller may see'),
});
export type BusyWorker = z.infer<typeof busyWorkerSchema>;

export const workerRoutes = oc.tag('workers').router({
  list: oc
    .route({
      method: 'GET',
      path: '/workers',
      summary: 'The live workers, and what each is running',
    })
    .output(
      z.object({
        queue: z.enum(['postgres', 'redis']),
        due: z.int().describe('Plans that are ready to run, and that no worker holds'),
        workers: z.array(busyWorkerSchema),
      }),
    ),
});
