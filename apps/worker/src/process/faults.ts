/** The moments at which a crash is hardest to recover from. */
export const FAULT_POINTS = [
  'before_reply_stored',
  'after_reply_stored',
  'after_tool_ran',
  'after_result_stored',
  'after_step',
  'after_check',
  'after_child_merged',
  'after_intent',
  'between_files',
  'before_index_update',
  'before_ref_swap',
  'before_pull_request',
  'before_sql_commit',
  'after_landing',
  'before_news_stored',
  'after_news_stored',
  'after_host_comment',
] as const;

const [armed, occurrence = '1'] = (process.env.COPPICE_FAULT_POINT ?? '').split(':');
let passes = 0;

/** With COPPICE_FAULT_POINT=NAME[:N], the worker dies on passing that point for the Nth time. */
export function faultPoint(name: (typeof FAULT_POINTS)[number]): void {
  if (name === armed && ++passes === Number(occurrence)) process.kill(process.pid, 'SIGKILL');
}
