import {
  type ApiInputs,
  adviseInWords,
  aRole,
  authorize,
  CoppiceError,
  lowerRole,
  may,
  type NewToken,
  type TokenView,
  type UserView,
} from '@coppice/core';
import { deleteToken, listTokens, loadUser } from '@coppice/db';
import type { Change } from '../access/change';
import type { Context } from '../routes/route';
import type { TokenRequest } from './issue-token';
import { issueToken } from './issue-token';
import { addUser, changePeople } from './people';

/** A second token of the same name is for the same account, so that one can replace the other. */
async function accountForCi(change: Change, { name, role }: TokenRequest): Promise<UserView> {
  if (!/^[a-z0-9]+([_.-][a-z0-9]+)*$/i.test(name)) {
    const message = 'A name for CI has letters and digits, with single ".", "_" or "-" between.';
    throw new CoppiceError('invalid', message);
  }
  const email = `${name.toLowerCase()}@ci.coppice.invalid`;
  const known = await loadUser(change.db, { email });
  if (known && role && role !== known.role) {
    const text = adviseInWords(
      `${name} is already ${aRole(known.role)}.`,
      [{ do: 'set_role', email, role, when: 'Unless you leave the role out' }],
      (setRole) => `Leave the role out, or run: ${setRole}`,
    );
    throw new CoppiceError('conflict', text);
  }
  const sponsorId = change.caller.personId;
  return known ?? addUser(change, { name, email, role: role ?? 'author', kind: 'ci', sponsorId });
}

export function createToken(
  context: Context,
  input: TokenRequest & { ci?: boolean },
): Promise<NewToken> {
  const { caller } = context;
  if (input.ci) authorize(caller, 'manage_people', { advice: 'Only they make tokens for CI.' });
  if (input.role && lowerRole(input.role, caller.role) !== input.role) {
    const message = `You are ${aRole(caller.role)}, so your token cannot be ${aRole(input.role)}.`;
    throw new CoppiceError('forbidden', message);
  }
  return changePeople(context, {}, async (change) =>
    input.ci
      ? issueToken(change.db, caller, await accountForCi(change, input), {
          ...input,
          role: undefined,
        })
      : issueToken(change.db, caller, caller, input),
  );
}

export function readTokens({ db, caller }: Context, all?: boolean): Promise<TokenView[]> {
  if (all) authorize(caller, 'manage_people');
  return listTokens(db, all ? undefined : caller.id);
}

function findToken(tokens: TokenView[], reference: string, email: string): TokenView {
  const named = tokens.filter(({ name, user, ci }) => name === reference && (ci || user === email));
  const ending = tokens.filter(({ id }) => id.endsWith(reference.toUpperCase()));
  const [token, another] = named.length > 0 ? named : ending;
  if (token && !another) return token;
  // The reference is not repeated, since it may be the token itself.
  const next = [{ do: 'list_tokens' }] as const;
  throw token
    ? new CoppiceError(
        'invalid',
        adviseInWords('Several tokens match.', next, (list) => `Give the id that "${list}" shows.`),
      )
    : new CoppiceError(
        'not_found',
        adviseInWords('No token has that id or name.', next, (list) => `See: ${list}`),
      );
}

export function revokeToken(
  context: Context,
  input: ApiInputs['tokens']['revoke'],
): Promise<TokenView> {
  const { caller } = context;
  return changePeople(context, input, async ({ db, audit }) => {
    const reachable = await listTokens(db, may(caller, 'manage_people') ? undefined : caller.id);
    const token = findToken(reachable, input.token, caller.email);
    if (token.id !== caller.token?.id) authorize(caller, 'own_credentials');
    await deleteToken(db, token.id);
    const { id, name, role, user } = token;
    await audit({
      event: 'token.revoked',
      subject: user,
      summary: `Revoked the token "${name}" of ${user}`,
      before: { id, name, role },
    });
    return token;
  });
}
