import { CoppiceError, entryContract } from '@coppice/core';
import { appendAudit, notify } from '@coppice/db';
import { implement } from '@orpc/server';
import { isAPIError } from 'better-auth/api';
import { issueToken } from '../accounts/issue-token';
import { holderOfLink, setPasswordByLink, userWithPassword } from '../accounts/passwords';
import { clientOf, tryPassword } from '../accounts/sign-in-limit';
import { refuseUnderSsoOnly } from '../accounts/sso-only';
import { tokenForApproval } from '../accounts/terminal-login';
import type { Services } from '../services';

export interface EntryContext extends Services {
  headers: Headers;
  /** The Set-Cookie lines for the response. */
  cookies: string[];
}

const entry = implement(entryContract).$context<EntryContext>();
const OK = { ok: true } as const;

type Login = { email: string; password: string };

async function startSession(context: EntryContext, { email, password }: Login) {
  try {
    const { headers } = await context.accounts.auth.api.signInEmail({
      body: { email, password },
      headers: context.headers,
      returnHeaders: true,
    });
    context.cookies.push(...headers.getSetCookie());
    return OK;
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return undefined;
    throw error;
  }
}

async function withPassword<Result>(
  { store, headers }: EntryContext,
  { email }: Login,
  attempt: () => Promise<Result | undefined>,
): Promise<Result> {
  await refuseUnderSsoOnly(store.db);
  const result = await tryPassword(store.db, { email, client: clientOf(headers) }, attempt);
  if (result) return result;
  throw new CoppiceError('unauthorized', 'The email address or the password is wrong.');
}

export const entryRouter = entry.router({
  signIn: entry.signIn.handler(({ context, input }) =>
    withPassword(context, input, () => startSession(context, input)),
  ),

  signOut: entry.signOut.handler(async ({ context: { accounts, store, headers, cookies } }) => {
    const { caller } = (await accounts.bySession(headers)) ?? {};
    const ended = await accounts.auth.api.signOut({ headers, returnHeaders: true });
    cookies.push(...ended.headers.getSetCookie());
    if (!caller) return OK;
    const subject = caller.email;
    await appendAudit(store.db, caller, { event: 'session.ended', subject, summary: 'Signed out' });
    await notify(store.db, { type: 'access' });
    return OK;
  }),

  singleSignOn: entry.singleSignOn.handler(async ({ context, input }) => {
    const { singleSignOn } = context.accounts;
    if (!singleSignOn) throw new CoppiceError('not_found', 'Single sign-on is not set up.');
    const { url, headers } = await singleSignOn.begin(input.next);
    context.cookies.push(...headers.getSetCookie());
    return { url };
  }),

  readLink: entry.readLink.handler(({ context, input }) =>
    holderOfLink(context.store.db, input.secret),
  ),

  setPassword: entry.setPassword.handler(async ({ context, input }) => {
    await refuseUnderSsoOnly(context.store.db);
    const { email } = await setPasswordByLink(context.store, input);
    await startSession(context, { email, password: input.password });
    return OK;
  }),

  tokenForPassword: entry.tokenForPassword.handler(async ({ context, input }) => {
    const { db } = context.store;
    const user = await withPassword(context, input, () => userWithPassword(db, input));
    return db.$transaction((within) => issueToken(within, user, user, { name: input.name }));
  }),

  tokenForApproval: entry.tokenForApproval.handler(async ({ context, input }) => ({
    granted: await tokenForApproval(context.store, input),
    origin: context.origin,
  })),
});
