import { z } from 'zod';
import { FILE_MODES, MAX_CHANGED_FILES } from '../content/changeset';
import { MAX_DIFF_BYTES } from '../content/diff';
import { plan, route } from './route-parts';
import { planViewSchema } from './views';

/** Of the files of one edit, old and new together. With base64 around them, they stay within the limit of a request. */
export const MAX_EDIT_BYTES = 5_000_000;

const packedCheckoutSchema = z.object({
  commit: z.string().describe("The plan's result"),
  shallow: z.array(z.string()).describe('Commits whose parents the pack lacks'),
  parts: z.int(),
  folder: z.string().describe("Where the plan's paths count from"),
  ignored: z.array(z.string()).describe('Patterns to ignore, besides those in the files'),
});
export type PackedCheckout = z.infer<typeof packedCheckoutSchema>;

const checkoutSchema = z.object({
  checkout_id: z.string(),
  pack: packedCheckoutSchema.nullable().describe('Null until a worker has made it'),
  error: z.string().nullable(),
});

const isPlainPart = (part: string): boolean =>
  !/^(\.{0,2}|\.git)$/i.test(part) && !/[\0\p{Surrogate}]/u.test(part);
const path = z
  .string()
  .max(4096)
  .refine(
    (it) => it.split('/').every(isPlainPart),
    'must be a path in the repository, as the diff gives it',
  );
const content = z
  .object({ mode: z.enum(FILE_MODES), content: z.base64().describe('In base64') })
  .nullable();
const message = z
  .string()
  .trim()
  .max(2000)
  .optional()
  .describe('What the edit does, for the commit message');
const seenFile = plan.extend({
  path,
  fingerprint: z.string().describe('From the diff or the file: refuse if it has changed since'),
});
const checkout = plan.extend({ checkout: z.string().max(100) });

const add = (name: string, summary: string) =>
  route('POST', `/plans/{plan}/${name}`, summary).output(planViewSchema);

/** Editing a plan's result by hand. Each edit becomes a step. */
export const editRoutes = {
  checkout: route('POST', '/plans/{plan}/checkouts', "Have a worker pack the plan's result for git")
    .input(plan)
    .output(checkoutSchema),
  getCheckout: route(
    'GET',
    '/plans/{plan}/checkouts/{checkout}',
    'Whether a checkout has been packed',
  )
    .input(checkout)
    .output(checkoutSchema),
  getCheckoutPart: route(
    'GET',
    '/plans/{plan}/checkouts/{checkout}/parts/{part}',
    'A piece of its pack, counted from 0',
  )
    .input(checkout.extend({ part: z.coerce.number().int().min(0).max(1e6) }))
    .output(z.object({ content: z.string().describe('In base64') })),
  push: add('push', 'Add edits that were made in a checkout').input(
    plan.extend({
      message,
      files: z.array(z.object({ path, old: content, new: content })).max(MAX_CHANGED_FILES),
    }),
  ),
  file: route('GET', '/plans/{plan}/file', 'The present text of a file that the plan changes')
    .input(plan.extend({ path }))
    .output(
      z.object({
        path: z.string(),
        fingerprint: z.string(),
        text: z.string().describe('With plain line ends'),
      }),
    ),
  edit: add('edit', 'Replace the text of a file that the plan changes').input(
    seenFile.extend({ text: z.string().max(MAX_DIFF_BYTES), message }),
  ),
  drop: add('drop', "Take back the plan's change to a file, or one hunk of it").input(
    seenFile.extend({
      hunk: z.int().min(0).optional().describe('Counted from 0, in the whole diff'),
    }),
  ),
  applySuggestion: add(
    'comments/{comment}/apply',
    "Make the edit that a comment's suggestion block proposes",
  ).input(
    plan.extend({
      comment: z.string().max(100),
      version: z.int().optional().describe('Refuse if it has been edited since this version'),
    }),
  ),
};
