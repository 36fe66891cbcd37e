import { CoppiceError } from './errors';
import { adviseInWords } from './terminal-wording';

/** Each role may do all that those before it may. */
export const ROLES = ['viewer', 'author', 'reviewer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** The projects that someone may see, by full name. */
export type VisibleProjects = 'all' | readonly string[];

/** Who is asking, as they stand at this request. */
export interface Caller {
  /** Stays the same through a change of name, and after removal. */
  id: string;
  name: string;
  email: string;
  /** An account for CI is no person. */
  kind: 'person' | 'ci';
  /** The person who answers for it: its own id, or for CI that of the admin who made it. */
  personId: string;
  /** The account's role, or its token's if that is lower. */
  role: Role;
  projects: VisibleProjects;
  /** Null in a browser. A limited token is for CI, expires, or has a role of its own. */
  token: { id: string; name: string; limited: boolean } | null;
}

/** The lowest role that may do each thing, and the words for it in a refusal. */
// biome-ignore format: a table
export const PERMISSIONS = {
  read:               ['viewer',   'read this'],
  own_account:        ['viewer',   'manage their own account'],
  own_credentials:    ['viewer',   'make or revoke credentials'],
  start:              ['author',   'start a plan'],
  steer:              ['author',   'steer a plan'],
  comment:            ['author',   'take part in a discussion'],
  define:             ['author',   'change actions and profiles'],
  approve:            ['reviewer', 'approve or reject a plan'],
  land_unasked:       ['reviewer', 'use a profile that can pass the apply gate unasked'],
  send_outside_words: ['reviewer', 'send a model the comments of someone with no write access'],
  moderate:           ['admin',    "remove someone else's comment or request for changes"],
  freeze:             ['admin',    'freeze applies or lift a freeze'],
  abandon:            ['admin',    'abandon an Apply whose outcome is unknown'],
  manage_webhooks:    ['admin',    'see or change webhooks'],
  grant_network:      ['admin',    'change an action that has network access'],
  replace_setup:      ['admin',    "replace a project's setup, which has its secrets and the network"],
  manage_invariants:  ['admin',    "change or correct a project's or a global invariant"],
  manage_projects:    ['admin',    'register or change a project'],
  manage_actors:      ['admin',    'change or test an actor'],
  manage_settings:    ['admin',    "manage the installation's settings"],
  manage_secrets:     ['admin',    'see, store or remove secrets'],
  manage_people:      ['admin',    'manage people and their access'],
} as const satisfies Record<string, readonly [Role, string]>;
export type Permission = keyof typeof PERMISSIONS;

export type Subject = Pick<Caller, 'role' | 'projects' | 'token'>;

export function lowerRole(a: Role, b: Role): Role {
  return ROLES.indexOf(a) <= ROLES.indexOf(b) ? a : b;
}

export function aRole(role: Role): string {
  return `${role.startsWith('a') ? 'an' : 'a'} ${role}`;
}

/** The one policy: why someone may not do a thing, in a project if one is named. Null if they may. */
export function refusalOf(
  { role, projects, token }: Subject,
  permission: Permission,
  project?: string,
): CoppiceError | null {
  const [needed, deed] = PERMISSIONS[permission];
  // The role comes first, so that this answer is the same whether or not the project exists.
  if (lowerRole(role, needed) !== needed) {
    const who = needed === 'admin' ? 'an admin' : `${aRole(needed)} or above`;
    return new CoppiceError('forbidden', `Only ${who} may ${deed}, and you are ${aRole(role)}.`);
  }
  // Otherwise it could trade itself for a credential without its limits.
  if (token?.limited && (permission === 'own_credentials' || permission === 'manage_people')) {
    return new CoppiceError(
      'forbidden',
      adviseInWords(
        `A token that is for CI, expires or has a role of its own may not ${deed}.`,
        [{ do: 'log_in' }],
        (login) => `Use the dashboard, or run: ${login}`,
      ),
    );
  }
  if (project !== undefined && projects !== 'all' && !projects.includes(project)) {
    return new CoppiceError('not_found', `There is no project "${project}".`);
  }
  return null;
}

export function may(subject: Subject, permission: Permission, project?: string): boolean {
  return refusalOf(subject, permission, project) === null;
}

/** Throws the policy's refusal, if there is one. `advice` says more about this case. */
export function authorize(
  subject: Subject,
  permission: Permission,
  { project, advice }: { project?: string; advice?: string } = {},
): void {
  const refusal = refusalOf(subject, permission, project);
  if (!refusal) return;
  const isAdvised = advice && refusal.code === 'forbidden';
  throw isAdvised ? refusal.reworded((text) => `${text} ${advice}`) : refusal;
}
