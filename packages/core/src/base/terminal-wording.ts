import type { ErrorText } from './errors';
import { type ActionWording, type NextAction, wordAction } from './next-actions';

// The CLI's words for next actions. They are in core because an error's `message` ends with them:
// released programs read nothing else.

export function toShellWord(text: string): string {
  return /^[\w./:][\w./:-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const COMMANDS: ActionWording<string> = {
  resume: ({ plan_id }) => `plan resume ${plan_id}`,
  revert: ({ plan_id }) => `plan revert ${plan_id}`,
  abandon: ({ plan_id }) => `plan abandon ${plan_id}`,
  withdraw: ({ plan_id }) => `plan withdraw ${plan_id}`,
  request_review: ({ plan_id }) => `plan request-review ${plan_id} PERSON`,
  read_checks: ({ plan_id }) => `plan log ${plan_id}`,
  list_checkpoints: ({ plan_id }) => `plan checkpoints ${plan_id}`,
  edit_by_hand: ({ plan_id }) => `plan checkout ${plan_id} DIR`,
  waive: ({ plan_id, check }) => `plan waive ${plan_id} ${toShellWord(check)} --reason TEXT`,
  set_setting: ({ key, value = 'NAME' }) => `config set ${key} ${value}`,
  set_secret: ({ name }) => `secret set ${name}`,
  create_definition: ({ kind }) => `${kind} create -f FILE`,
  restore_definition: ({ kind, name }) => `${kind} restore ${toShellWord(name)}`,
  restrict_project: ({ project }) => `project restrict ${project}`,
  update_webhook: ({ webhook }) => `webhook update ${webhook}`,
  enable_webhook: ({ webhook }) => `webhook update ${webhook} --enable`,
  set_role: ({ email, role }) => `user update ${email} --role ${role}`,
  reset_password: ({ email }) => (email ? `user reset-password ${email}` : 'user reset-password'),
  start_worker: () => 'worker',
  start_plan: () => 'plan use ACTION PROJECT',
  update_user: () => 'user update',
  list_users: () => 'user list',
  list_tokens: () => 'token list',
  log_in: () => 'login',
};

export function commandFor(action: NextAction): string {
  return `agents ${wordAction(COMMANDS, action)}`;
}

/** A sentence that ends in the command, with no full stop to be copied along with it. */
function tellToRun(action: NextAction): string {
  const command = commandFor(action);
  if (action.after) return `${action.after}, then run: ${command}`;
  return action.when ? `${action.when}, run: ${command}` : `Run: ${command}`;
}

/** What happened, and the one thing to do about it. */
export function advise(summary: string, action: NextAction, separator = ' '): ErrorText {
  return { message: summary + separator + tellToRun(action), summary, next: [action] };
}

/** For advice that needs words of its own. `word` is given a command for each action. */
export function adviseInWords<const Actions extends readonly NextAction[]>(
  summary: string,
  next: Actions,
  word: (...commands: { [Index in keyof Actions]: string }) => string,
  separator = ' ',
): ErrorText {
  const commands = next.map(commandFor) as { [Index in keyof Actions]: string };
  return { message: summary + separator + word(...commands), summary, next: [...next] };
}

/** For a fault in a request, which the CLI mends with an option and a form with its own fields. */
export function adviseOption(summary: string, advice: string): ErrorText {
  return { message: `${summary} ${advice}`, summary, next: [] };
}
