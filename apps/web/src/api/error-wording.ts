import {
  type ActionWording,
  type ErrorText,
  type NextAction,
  type Problem,
  wordAction,
} from '@coppice/core';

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
  restore_definition: ({ kind }) => `restore the ${kind} on its page`,
  restrict_project: () => 'restrict the project first',
  update_webhook: () => 'edit that one, or choose another name',
  enable_webhook: () => 'turn it on first',
  set_role: ({ role }) => `change its role to ${role} under People`,
  reset_password: () => 'an admin can make a link that sets a password, under People',
  start_worker: () => 'ask whoever runs Coppice to start one; it then shows under Workers',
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

/** The fields of requests whose names, with spaces for underscores, are not the words on their forms. */
const FIELD_NAMES: Record<string, string> = {
  budget_usd: 'The budget',
  usd: 'The budget',
  model_calls: 'The number of model calls',
  url: 'The address',
  intent: 'What should be done',
  body: 'The comment',
  text: 'The text',
  expires_in_days: 'The lifetime',
};

/** A fault in a request, by the words of the form. One in a file keeps the file's own keys. */
export function wordProblem({ path, message, line }: Problem): string {
  if (line !== undefined || !path || !message.startsWith(`${path} `)) return message;
  const [, field = '', index] = /^(\w+)(?:\[(\d+)\])?$/.exec(path) ?? [];
  if (!field) return message;
  const name = FIELD_NAMES[field] ?? `The ${field.replaceAll('_', ' ')}`;
  const subject = index ? `Entry ${Number(index) + 1} of ${name.replace(/^The/, 'the')}` : name;
  return subject + message.slice(path.length);
}

/** The page on which a next action is carried out. Those about the plan on screen are among its own buttons. */
export function pageFor(action: NextAction): { label: string; href: string } | undefined {
  switch (action.do) {
    case 'set_setting':
      return { label: 'Open Settings', href: `/settings#${encodeURIComponent(action.key)}` };
    case 'set_secret':
      return { label: 'Open Secrets', href: '/secrets' };
    case 'create_definition':
      return { label: `New ${action.kind}`, href: `/${encodeURIComponent(action.kind)}s/new` };
    case 'restore_definition':
      return {
        label: `Open the ${action.kind}`,
        href: encodeURI(`/${action.kind}s/${action.name}`),
      };
    case 'restrict_project':
      return { label: 'Open the project', href: `/projects/${action.project}` };
    case 'list_checkpoints':
      return {
        label: 'See the checkpoints',
        href: `/plans/${action.plan_id}?tab=activity&show=checkpoints`,
      };
    case 'set_role':
    case 'reset_password':
    case 'update_user':
    case 'list_users':
      return { label: 'Open People', href: '/people' };
    case 'list_tokens':
      return { label: 'Open your account', href: '/account' };
    case 'start_plan':
      return { label: 'New plan', href: '/plans/new' };
    default:
      return undefined;
  }
}
