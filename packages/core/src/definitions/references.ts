import type { Actor } from './actor';
import { takesTasks } from './actor-kinds';
import type { Definition, DefinitionKind } from './parse';
import type { SettingKey, Settings } from './settings';
import { amendSource, type FieldPath, withField } from './source';

// Every place in which a definition or a setting names a definition.

export interface Reference {
  kind: DefinitionKind;
  name: string;
  path: FieldPath;
}

const ACTOR_FIELDS = [
  'strategy_actor',
  'execution_actor',
  'estimation_actor',
  'invariant_actor',
  'review_actor',
] as const;

const NAMING_SETTINGS: Partial<Record<DefinitionKind, SettingKey[]>> = {
  profile: ['profile.default'],
  actor: ['actor.default', 'actor.estimation', 'actor.invariant', 'actor.review'],
};

function refer(kind: DefinitionKind, name: string | undefined, ...path: FieldPath): Reference[] {
  return name === undefined ? [] : [{ kind, name, path }];
}

/** The actions that a playbook runs as child plans. */
export function listChildActions(actor: Actor): Reference[] {
  if (takesTasks(actor)) return [];
  return actor.steps.flatMap(({ child, children = [] }, step) => [
    ...refer('action', child?.action, 'steps', step, 'child', 'action'),
    ...children.flatMap(({ action }, at) =>
      refer('action', action, 'steps', step, 'children', at, 'action'),
    ),
  ]);
}

export function listReferences({ kind, body }: Definition): Reference[] {
  if (kind === 'profile') return refer('profile', body.extends, 'extends');
  if (kind === 'actor') return listChildActions(body);
  const actors =
    kind === 'action'
      ? ACTOR_FIELDS.flatMap((field) => refer('actor', body[field], field))
      : body.resources.flatMap(({ watch }, at) =>
          refer('actor', watch?.issues?.actor, 'resources', at, 'watch', 'issues', 'actor'),
        );
  return [...actors, ...refer('profile', body.automation_profile, 'automation_profile')];
}

export function findFieldsNaming(
  user: Definition,
  kind: DefinitionKind,
  name: string,
): FieldPath[] {
  return listReferences(user)
    .filter((it) => it.kind === kind && it.name === name)
    .map(({ path }) => path);
}

export function findSettingsNaming(
  settings: Settings,
  kind: DefinitionKind,
  name: string,
): SettingKey[] {
  return (NAMING_SETTINGS[kind] ?? []).filter((key) => settings[key] === name);
}

export interface Rename {
  kind: DefinitionKind;
  from: string;
  to: string;
}

/** A definition and its file as they are after a rename. The very same one, if that does not touch it. */
export function applyRename<Written extends Definition & { source: string }>(
  definition: Written,
  { kind, from, to }: Rename,
): Written {
  const isItself = definition.kind === kind && definition.body.name === from;
  const paths = [...(isItself ? [['name']] : []), ...findFieldsNaming(definition, kind, from)];
  if (paths.length === 0) return definition;
  return {
    ...definition,
    body: paths.reduce((body, path) => withField(body, path, to), definition.body),
    source: paths.reduce((source, path) => amendSource(source, path, to), definition.source),
  };
}
