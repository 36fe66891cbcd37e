import {
  type ApiInputs,
  DEFINITION_KINDS,
  type DefinitionUses,
  findFieldsNaming,
  findSettingsNaming,
  formatPath,
  may,
  type StoredDefinition,
} from '@coppice/core';
import { listPlansUsing, listWebhooks, loadCatalog, loadMembers, loadSettings } from '@coppice/db';
import type { Context } from '../routes/route';

const PLANS_LISTED = 20;

type ProjectUses = Pick<DefinitionUses, 'webhooks' | 'members' | 'watches'>;

async function findProjectUses(
  { db, caller }: Context,
  { kind, body }: StoredDefinition,
): Promise<ProjectUses> {
  if (kind !== 'project') return { webhooks: [], members: null, watches: [] };
  const webhooks = may(caller, 'manage_webhooks') ? await listWebhooks(db) : [];
  const { restricted, members } = await loadMembers(db, body.name);
  return {
    webhooks: webhooks.filter((it) => it.projects.includes(body.name)).map(({ name }) => name),
    members: restricted ? members.map(({ email }) => email) : null,
    watches: body.resources.filter(({ watch }) => watch).map(({ name }) => name),
  };
}

/** What a rename would carry along, or archiving would touch, as far as the caller may see. */
export async function findUses(
  context: Context,
  input: ApiInputs['uses'],
): Promise<DefinitionUses> {
  const { db, caller } = context;
  const { kind } = input;
  const catalog = (await loadCatalog(db)).within(caller.projects);
  const stored = catalog.get(kind, input.name);
  const { name } = stored.body;
  const definitions = DEFINITION_KINDS.flatMap((it) => catalog.list(it)).flatMap((user) => {
    const fields = findFieldsNaming(user, kind, name).map(formatPath);
    const { archived } = user;
    return fields.length > 0 ? { kind: user.kind, name: user.body.name, fields, archived } : [];
  });
  const names = [name, ...catalog.formerNames(kind, name)];
  const plans = await listPlansUsing(db, { kind, names }, caller.projects, PLANS_LISTED);
  return {
    kind,
    name,
    definitions,
    settings: findSettingsNaming(await loadSettings(db), kind, name),
    invariants: 'invariants' in stored.body ? stored.body.invariants.map((it) => it.name) : [],
    ...(await findProjectUses(context, stored)),
    plans: plans.map(({ plan_id, title }) => ({ plan_id, title })),
    plan_count: plans[0]?.total ?? 0,
  };
}
