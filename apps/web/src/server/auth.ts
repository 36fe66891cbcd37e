import type { AccountView } from '@coppice/core';
import { accountView } from './routes/accounts';
import { services } from './services';

// For server components.

export async function currentAccount(headers: Headers): Promise<AccountView | null> {
  const { accounts, store } = await services();
  const found = await accounts.bySession(headers);
  return found && accountView(store.db, found.caller);
}

/** What to call the single sign-on provider, if there is one. */
export async function providerName(): Promise<string | undefined> {
  return (await services()).accounts.singleSignOn?.provider.name;
}
