import type { AccountView, Caller } from '@coppice/core';
import { type Db, listUsers, loadPasswordHash, OWNER_EMAIL } from '@coppice/db';
import { changeMember, readMembers, restrictProject } from '../accounts/members';
import { ensureOwner } from '../accounts/owner';
import { changePassword } from '../accounts/passwords';
import { createUser, removePerson, resetPassword, updateUser } from '../accounts/people';
import { approveLogin } from '../accounts/terminal-login';
import { createToken, readTokens, revokeToken } from '../accounts/tokens';
import { route } from './route';

const { users, members, tokens, account } = route;

export async function accountView(db: Db, caller: Caller): Promise<AccountView> {
  return { ...caller, has_password: (await loadPasswordHash(db, caller.email)) !== undefined };
}

export const accountRoutes = {
  users: {
    list: users.list.handler(async ({ context }) => ({ users: await listUsers(context.db) })),
    create: users.create.handler(({ context, input }) => createUser(context, input)),
    update: users.update.handler(({ context, input }) => updateUser(context, input)),
    resetPassword: users.resetPassword.handler(({ context, input }) =>
      resetPassword(context, input),
    ),
    remove: users.remove.handler(({ context, input }) => removePerson(context, input)),
  },
  members: {
    list: members.list.handler(({ context, input }) => readMembers(context.db, input.project)),
    restrict: members.restrict.handler(({ context, input }) => restrictProject(context, input)),
    add: members.add.handler(({ context, input }) => changeMember(context, input, true)),
    remove: members.remove.handler(({ context, input }) => changeMember(context, input, false)),
  },
  tokens: {
    list: tokens.list.handler(async ({ context, input }) => ({
      tokens: await readTokens(context, input.all),
    })),
    create: tokens.create.handler(({ context, input }) => createToken(context, input)),
    revoke: tokens.revoke.handler(async ({ context, input }) => {
      const revoked = await revokeToken(context, input);
      // If it was the one in the data folder, a new one takes its place there.
      if (revoked.user === OWNER_EMAIL)
        await ensureOwner(context.store, context.accounts, context.home);
      return revoked;
    }),
  },
  account: {
    get: account.get.handler(({ context }) => accountView(context.db, context.caller)),
    changePassword: account.changePassword.handler(async ({ context, input }) => {
      await changePassword(context, input);
      return { ok: true as const };
    }),
    approveLogin: account.approveLogin.handler(async ({ context, input }) => {
      await approveLogin(context, input.challenge);
      return { ok: true as const };
    }),
  },
};
