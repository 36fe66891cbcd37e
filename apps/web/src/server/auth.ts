import type { User } from './accounts';
import { services } from './services';

/** Who is signed in, for a server component. */
export async function currentUser(headers: Headers): Promise<User | null> {
  return (await services()).accounts.bySession(headers);
}
