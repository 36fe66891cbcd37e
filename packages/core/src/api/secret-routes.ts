import { oc } from '@orpc/contract';
import { z } from 'zod';
import { variableName } from '../definitions/fields';

/** Linux takes no variable of 128 KB or more, and a private key has far less. */
export const MAX_SECRET_CHARACTERS = 30_000;

const secretViewSchema = z.object({
  name: z.string(),
  set_by: z.string(),
  set_at: z.string(),
  used_by: z
    .array(z.string())
    .describe('The definitions that name it, such as "project local/shop"'),
});
export type SecretView = z.infer<typeof secretViewSchema>;

const named = z.object({ name: variableName.max(200) });

/** A pasted or piped value often has a byte order mark or a line ending that is no part of it. */
const value = z
  .string()
  .max(MAX_SECRET_CHARACTERS, `must have at most ${MAX_SECRET_CHARACTERS} characters`)
  .transform((text) => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'))
  .transform((text) => (text.trim().includes('\n') ? text : text.trim()))
  .refine((text) => text !== '', 'must not be empty')
  .refine((text) => !text.includes('\0'), 'must be text with no NUL character. Save it as UTF-8');

export const secretRoutes = oc.tag('secrets').router({
  list: oc
    .route({ method: 'GET', path: '/secrets', summary: 'The names of the stored secrets' })
    .output(
      z.object({
        secrets: z.array(secretViewSchema),
        missing: z
          .array(secretViewSchema.pick({ name: true, used_by: true }))
          .describe(
            "Variables that definitions name and no secret has. A worker's environment may",
          ),
        key_problem: z.string().nullable().describe('Why the server cannot open what is stored'),
      }),
    ),
  set: oc
    .route({
      method: 'PUT',
      path: '/secrets/{name}',
      summary: 'Store or replace a secret. No route gives its value back',
    })
    .input(named.extend({ value }))
    .output(secretViewSchema),
  remove: oc
    .route({ method: 'DELETE', path: '/secrets/{name}', summary: 'Remove a stored secret' })
    .input(named)
    .output(secretViewSchema),
});
