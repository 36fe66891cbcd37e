import {
  type ApiOutputs,
  CoppiceError,
  type SecretView,
  suggest,
  variablesOfActor,
  variablesOfProject,
} from '@coppice/core';
import {
  type Db,
  deleteSecret,
  listSecrets,
  loadCatalog,
  type SecretFacts,
  saveSecret,
} from '@coppice/db';
import { makeChange } from '../access/change';
import type { Context } from '../routes/route';

const MAX_SECRETS = 1000;

type Uses = Map<string, string[]>;

/** The definitions that name each variable. */
async function findUses(db: Db): Promise<Uses> {
  const catalog = await loadCatalog(db);
  const uses: Uses = new Map();
  const note = (user: string, names: string[]): void => {
    for (const name of new Set(names)) uses.set(name, [...(uses.get(name) ?? []), user]);
  };
  for (const { body } of catalog.list('project'))
    note(`project ${body.name}`, variablesOfProject(body));
  for (const { body } of catalog.list('actor')) note(`actor ${body.name}`, variablesOfActor(body));
  return uses;
}

function secretView({ name, setBy, setAt }: SecretFacts, uses: Uses): SecretView {
  return { name, set_by: setBy, set_at: setAt.toISOString(), used_by: uses.get(name) ?? [] };
}

export async function showSecrets({ db, vault }: Context): Promise<ApiOutputs['secrets']['list']> {
  const [secrets, uses] = await Promise.all([listSecrets(db), findUses(db)]);
  return {
    secrets: secrets.map((it) => secretView(it, uses)),
    missing: [...uses]
      .filter(([name]) => !secrets.some((it) => it.name === name))
      .map(([name, used_by]) => ({ name, used_by })),
    key_problem: (await vault.findProblem(db))?.message ?? null,
  };
}

export function storeSecret(
  context: Context,
  { name, value }: { name: string; value: string },
): Promise<SecretView> {
  return makeChange(context, {}, async ({ db, caller, audit }) => {
    const secrets = await listSecrets(db);
    const isNew = !secrets.some((it) => it.name === name);
    if (isNew && secrets.length >= MAX_SECRETS)
      throw new CoppiceError(
        'conflict',
        `There are ${MAX_SECRETS} secrets, the most allowed. Remove one first.`,
      );
    const saved = await saveSecret(db, context.vault, { name, value, setBy: caller.name });
    const summary = `${isNew ? 'Stored' : 'Replaced'} the secret ${name}`;
    await audit({ event: 'secret.set', subject: name, summary });
    return secretView(saved, await findUses(db));
  });
}

export function removeSecret(context: Context, name: string): Promise<SecretView> {
  return makeChange(context, {}, async ({ db, audit }) => {
    const secrets = await listSecrets(db);
    const secret = secrets.find((it) => it.name === name);
    if (!secret) {
      const hint = suggest(
        name,
        secrets.map((it) => it.name),
      );
      throw new CoppiceError('not_found', `There is no stored secret "${name}".${hint}`);
    }
    await deleteSecret(db, name);
    await audit({ event: 'secret.removed', subject: name, summary: `Removed the secret ${name}` });
    return secretView(secret, await findUses(db));
  });
}
