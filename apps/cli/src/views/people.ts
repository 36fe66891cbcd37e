import {
  type ApiOutputs,
  aRole,
  type MembersView,
  type TokenView,
  type UserView,
  type UserWithLink,
} from '@coppice/core';
import { lines, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { ago, shortId } from './words';

function signsIn({ owner, kind, invited, sign_in }: UserView): string {
  if (kind === 'ci') return 'token (CI)';
  if (invited) return style.yellow('invited');
  return [...(owner ? ['owner'] : []), ...sign_in].join(', ');
}

export function renderUsers({ users }: ApiOutputs['users']['list']): string {
  const rows = users.map((it) => [it.email, it.name, it.role, signsIn(it), it.projects.join(', ')]);
  return table(['Email', 'Name', 'Role', 'Signs in', 'Member of'], rows, 'Nobody.');
}

export function wayIn(done: string, { url, expires_at }: UserWithLink): string {
  const until = expires_at?.slice(0, 16).replace('T', ' ');
  return lines(
    done,
    url && `Send them this link. It sets a password once, until ${until} UTC:`,
    url && `  ${style.cyan(url)}`,
  );
}

export function renderTokens({ tokens }: ApiOutputs['tokens']['list']): string {
  const rows = tokens.map((it) => [
    shortId(it.id),
    it.name,
    it.user,
    it.role,
    it.last_used_at ? ago(it.last_used_at) : 'never',
    it.expires_at?.slice(0, 10) ?? 'never',
  ]);
  const none = 'No tokens. Make one with: agents token create NAME';
  return table(['Id', 'Name', 'Account', 'Role', 'Last used', 'Expires'], rows, none);
}

export function renderNewToken({ name, user, role }: TokenView): string {
  return `The token "${name}" acts as ${user}, ${aRole(role)}. Put it in COPPICE_TOKEN: it is not shown again.`;
}

export function renderMembers({ project, restricted, members }: MembersView): string {
  if (!restricted) return `${project} is open to everyone who can sign in.`;
  const rows = members.map(({ email, name, role }) => [email, name, role]);
  const none = `It has no members. Add one with: agents project add-member ${project} EMAIL`;
  return lines(
    `Only admins and members see ${project}.`,
    table(['Member', 'Name', 'Role'], rows, none),
  );
}
