import type { AccountView } from '@coppice/core';
import { isSsoOnly } from './accounts/sso-only';
import { accountView } from './routes/accounts';
import { services } from './services';

// For server components.

export async function currentAccount(headers: Headers): Promise<AccountView | null> {
  const { accounts, store } = await services();
  const found = await accounts.bySession(headers);
  return found && accountView(store.db, found.caller);
}

/** What to call the single sign-on provider, if there is one, and whether it is the only way in. */
export async function waysIn(): Promise<{ provider?: string; isSsoOnly: boolean }> {
  const { accounts, store } = await services();
  return { provider: accounts.singleSignOn?.provider.name, isSsoOnly: await isSsoOnly(store.db) };
}
