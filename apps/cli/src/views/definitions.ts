import {
  type ApiOutputs,
  actorTraits,
  count,
  type DefinitionKind,
  type DefinitionUses,
  type DefinitionView,
  firstLine,
} from '@coppice/core';
import { agents } from '../installation';
import { columns, dotted, indent, lines, table } from '../terminal/layout';
import { shortId } from './words';

interface Listing<Kind extends DefinitionKind> {
  headings: string[];
  cells(definition: DefinitionView<Kind>): string[];
}

function argumentNames(schema: Record<string, unknown> | undefined): string {
  return Object.keys(schema?.properties ?? {}).join(', ');
}

const LISTINGS: { [Kind in DefinitionKind]: Listing<Kind> } = {
  project: {
    headings: ['Checks', 'Location'],
    cells: ({ checks, resources }) => [
      [...checks, ...resources.flatMap((resource) => resource.checks)]
        .map(({ name }) => name)
        .join(', ') || 'none',
      resources.map(({ location }) => location).join(', '),
    ],
  },
  actor: {
    headings: ['Kind', 'About'],
    cells: (actor) => [
      actor.kind,
      dotted(actorTraits(actor).describeBriefly(actor), firstLine(actor.description ?? '', 60)),
    ],
  },
  action: {
    headings: ['Arguments', 'Description'],
    cells: (action) => [
      argumentNames(action.inputs_schema),
      dotted(
        firstLine(action.short_description, 70),
        action.read_only && 'read-only',
        !action.reusable && 'one use',
      ),
    ],
  },
  profile: {
    headings: ['Extends', 'Asks at'],
    cells: (profile) => [
      profile.built_in ? '(built in)' : (profile.extends ?? ''),
      Object.entries(profile.gates)
        .filter(([, threshold]) => threshold !== 'auto' && threshold !== 0)
        .map(([gate, threshold]) => (threshold === 'ask' ? gate : `${gate} < ${threshold}`))
        .join(', '),
    ],
  },
};

export function renderDefinitions<Kind extends DefinitionKind>(
  kind: Kind,
  definitions: DefinitionView<Kind>[],
): string {
  const { headings, cells } = LISTINGS[kind];
  const rows = definitions.map((definition) => [
    dotted(definition.name, definition.state === 'archived' && 'archived'),
    ...cells(definition),
  ]);
  return table(
    ['Name', ...headings],
    rows,
    `No ${kind}s. Add one with: ${agents(`${kind} create -f FILE`)}`,
  );
}

export function renderUses(uses: DefinitionUses): string {
  const { definitions, members, plans, plan_count } = uses;
  const rows = [
    ...definitions.map(({ kind, name, fields, archived }) => [
      kind,
      name,
      dotted(fields.join(', '), archived && 'archived'),
    ]),
    ...uses.settings.map((key) => ['setting', key]),
    ...uses.webhooks.map((name) => ['webhook', name]),
    ...uses.invariants.map((name) => ['invariant', firstLine(name, 60)]),
    ...(members ? [['access', 'restricted', members.join(', ') || 'admins only']] : []),
    ...uses.watches.map((name) => ['watch', name]),
    ...plans.map(({ plan_id, title }) => ['plan', shortId(plan_id), title]),
  ];
  const subject = `the ${uses.kind} ${uses.name}`;
  if (rows.length === 0) return `Nothing uses ${subject}.`;
  const more = plan_count - plans.length;
  const rest = more > 0 && `And ${count(more, 'more unfinished plan')}.`;
  return lines(`What uses ${subject}:`, indent(lines(columns(rows), rest)));
}

export function renderSync({ definitions }: ApiOutputs['sync']): string {
  const rows = definitions.map(({ kind, name, change }) => [kind, name, change]);
  return table(['Kind', 'Name', 'Change'], rows, 'No definitions.');
}

export function renderInvariants({ invariants }: ApiOutputs['invariants']['list']): string {
  const rows = invariants.map((invariant) => [
    invariant.owner ? `${invariant.scope} ${invariant.owner}` : invariant.scope,
    invariant.name,
    dotted(
      invariant.text !== invariant.name && invariant.text,
      invariant.check && `check: ${invariant.check}`,
      invariant.protected.length > 0 && `protects ${invariant.protected.join(', ')}`,
      invariant.non_overridable && 'non-overridable',
    ),
  ]);
  return table(['Scope', 'Name', 'Rule'], rows, 'No invariants.');
}
