import { z } from 'zod';

const action = z.object({
  after: z.string().optional().describe('What to do first, such as "Commit or stash them"'),
  when: z.string().optional().describe('The case that it is for, such as "To stop blocking it"'),
});

/** Something that a person can do about an error. Each client words it in its own terms. */
export const nextActionSchema = z.discriminatedUnion('do', [
  action.extend({
    do: z.enum([
      'resume',
      'revert',
      'abandon',
      'withdraw',
      'request_review',
      'read_checks',
      'list_checkpoints',
      'edit_by_hand',
    ]),
    plan_id: z.string(),
  }),
  action.extend({ do: z.literal('waive'), plan_id: z.string(), check: z.string() }),
  action.extend({ do: z.literal('set_setting'), key: z.string(), value: z.string().optional() }),
  action.extend({ do: z.literal('start_worker') }),
  action.extend({ do: z.literal('set_secret'), name: z.string() }),
  action.extend({ do: z.literal('create_definition'), kind: z.string() }),
  action.extend({ do: z.literal('restore_definition'), kind: z.string(), name: z.string() }),
  action.extend({ do: z.literal('restrict_project'), project: z.string() }),
  action.extend({ do: z.enum(['update_webhook', 'enable_webhook']), webhook: z.string() }),
  action.extend({ do: z.literal('set_role'), email: z.string(), role: z.string() }),
  action.extend({ do: z.literal('reset_password'), email: z.string().optional() }),
  action.extend({
    do: z.enum(['start_plan', 'update_user', 'list_users', 'list_tokens', 'log_in']),
  }),
]);
export type NextAction = z.infer<typeof nextActionSchema>;

/** A client's words for every action. A new action does not compile until each client has a row. */
export type ActionWording<Words> = {
  [Do in NextAction['do']]: (action: NextAction & { do: Do }) => Words;
};

export function wordAction<Words>(wording: ActionWording<Words>, action: NextAction): Words {
  return (wording[action.do] as (action: NextAction) => Words)(action);
}
