import { z } from 'zod';
import { plan, route } from './route-parts';

const viewedFileSchema = z.object({
  path: z.string().max(4096),
  fingerprint: z
    .string()
    .regex(/^[\w-]{1,30}\.\.[\w-]{1,30}$/, "must be the file's fingerprint in the diff"),
});

const lastReviewSchema = z.object({
  checkpoint: z.string().max(100).describe("The plan's last checkpoint at the time"),
  hash: z
    .string()
    .regex(/^\w{1,64}$/, 'must be the hash of a diff')
    .describe('Of the changes that were reviewed'),
});

const marksSchema = z.object({
  viewed: z.array(viewedFileSchema).describe('A mark counts while its file has that fingerprint'),
  last_review: lastReviewSchema.nullable(),
});
export type MarksView = z.infer<typeof marksSchema>;

/** How far a person has got with reading a plan. Nobody else sees it. */
export const markRoutes = {
  get: route('GET', '/plans/{plan}/marks', 'The files that you have viewed, and your last review')
    .input(plan)
    .output(marksSchema),
  setViewed: route('PUT', '/plans/{plan}/marks/viewed', 'Mark a file as viewed by you, or not')
    .input(plan.extend({ ...viewedFileSchema.shape, viewed: z.boolean() }))
    .output(marksSchema),
  setReviewed: route('PUT', '/plans/{plan}/marks/review', 'Note the version that you reviewed')
    .input(plan.extend(lastReviewSchema.shape))
    .output(marksSchema),
};
