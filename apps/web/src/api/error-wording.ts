import { type ActionWording, type ErrorText, type NextAction, wordAction } from '@coppice/core';

/** Each names the dashboard's own button or page, and can follow "then". */
const INSTRUCTIONS: ActionWording<string> = {
  resume: () => 'resume the plan',
  revert: () => 'revert the plan to Strategize',
  abandon: () => 'an admin can choose "Abandon Apply"',
  withdraw: () => 'withdraw your request for changes',
  request_review: () => 'choose "Ask for a review" to ask someone else',
  read_checks: () => 'read its output under Checks, then correct a decision, resume or cancel',
  list_checkpoints: () => 'choose one of the checkpoints under Activity',
  edit_by_hand: () => 'choose "Edit by hand"',
  waive: () => 'a reviewer can waive it under Checks',
  set_setting: ({ key, value }) => `set ${key}${value ? ` to ${value}` : ''} under Settings`,
  set_secret: ({ name }) => `an admin can store ${name} under Secrets`,
  create_definition: ({ kind }) => `create one on the page of ${kind}s`,
  restrict_project: () => 'restrict the project first',
  update_webhook: () => 'edit that one, or choose another name',
  enable_webhook: () => 'turn it on first',
  set_role: ({ role }) => `change its role to ${role} under People`,
  reset_password: () => 'an admin can make a link that sets a password, under People',
  start_plan: () => 'start a new plan',
  update_user: () => 'change it under People',
  list_users: () => 'see who has an account under People',
  list_tokens: () => 'see your tokens under Account',
  log_in: () => 'sign in as yourself',
};

function instruct(action: NextAction): string {
  const instruction = wordAction(INSTRUCTIONS, action);
  if (action.after) return `${action.after}, then ${instruction}.`;
  if (action.when) return `${action.when}, ${instruction}.`;
  return `${instruction.charAt(0).toUpperCase()}${instruction.slice(1)}.`;
}

/** An error as the dashboard tells it: its next actions are buttons and pages, not commands. */
export function wordError({ summary, next }: Pick<ErrorText, 'summary' | 'next'>): string {
  return next.length === 0 ? summary : `${summary}\n${next.map(instruct).join(' ')}`;
}
