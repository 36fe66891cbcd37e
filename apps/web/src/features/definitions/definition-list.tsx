'use client';

import {
  actorTraits,
  count,
  type DefinitionKind,
  type DefinitionView,
  type Gate,
  PERMISSION_TO_DEFINE,
} from '@coppice/core';
import { Plus } from 'lucide-react';
import Link from 'next/link';
import { parseAsBoolean, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { actionTitle } from '@/features/start-plan/inputs';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Checkbox, SearchInput } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { ActorOffers } from './actor-offers';
import { useDefinitions } from './definition-queries';
import { GATE_LABELS } from './forms';
import { definitionHref, KINDS } from './kinds';

interface Summary {
  text: string;
  tags: (string | false)[];
}

const SUMMARIES: { [Kind in DefinitionKind]: (view: DefinitionView<Kind>) => Summary } = {
  action: (action) => ({
    text: actionTitle(action),
    tags: [action.read_only && 'Read only', !action.reusable && 'Single use'],
  }),
  project: ({ resources, checks }) => ({
    text: resources
      .map(({ location, folder }) => (folder ? `${location}/${folder}` : location))
      .join(', '),
    tags: [
      ...(resources.length > 1 ? [count(resources.length, 'resource')] : []),
      count(checks.length + resources.flatMap((resource) => resource.checks).length, 'check'),
    ],
  }),
  actor: (actor) => ({
    text: actor.description ?? actorTraits(actor).describe(actor),
    tags: [actorTraits(actor).label],
  }),
  profile: (profile) => {
    const gates = Object.entries(profile.gates).map(
      ([gate, threshold]) => `${GATE_LABELS[gate as Gate] ?? gate}: ${threshold}`,
    );
    const base = profile.extends ? [`Extends ${profile.extends}`] : [];
    return { text: profile.description ?? [...base, ...gates].join(' · '), tags: [] };
  },
};

function Row<Kind extends DefinitionKind>(props: {
  kind: Kind;
  view: DefinitionView<Kind>;
}): ReactNode {
  const { kind, view } = props;
  const { text, tags } = SUMMARIES[kind](view);
  const Icon = KINDS[kind as DefinitionKind].icon;
  return (
    <li>
      <Link
        href={definitionHref(kind, view.name)}
        className="-outline-offset-2 flex items-center gap-3 px-4 py-2.5 hover:bg-canvas"
      >
        <Icon className="mt-0.75 self-start text-muted" />
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{view.name}</span>
          <span className="wrap-anywhere line-clamp-2 text-muted text-xs">{text}</span>
        </span>
        {[...tags, view.built_in && 'Built in', view.state === 'archived' && 'Archived'].map(
          (tag) => tag && <Badge key={tag}>{tag}</Badge>,
        )}
      </Link>
    </li>
  );
}

export function DefinitionList({ kind }: { kind: DefinitionKind }): ReactNode {
  const [search, setSearch] = useQueryState('q', { defaultValue: '' });
  const [archived, setArchived] = useQueryState('archived', parseAsBoolean.withDefault(false));
  const query = useDefinitions(kind, archived || undefined);
  const wanted = search.trim().toLowerCase();
  const create = useMay(PERMISSION_TO_DEFINE[kind]) && (
    <ButtonLink href={`/${kind}s/new`} variant="primary" icon={Plus}>
      New {kind}
    </ButtonLink>
  );
  return (
    <Page title={`${sentenceCase(kind)}s`} lead={KINDS[kind].lead} actions={create}>
      <div className="flex items-center gap-4">
        <SearchInput
          label={`Search ${kind}s`}
          className="flex-1"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Checkbox label="Archived too" checked={archived} onChange={setArchived} />
      </div>
      <Loaded query={query}>
        {(views) => {
          const found = views.filter(({ source }) => source.toLowerCase().includes(wanted));
          return found.length > 0 ? (
            <ul className="card divide-y overflow-hidden">
              {found.map((view) => (
                <Row key={view.name} kind={kind} view={view} />
              ))}
            </ul>
          ) : (
            <EmptyState
              icon={KINDS[kind].icon}
              title={wanted ? `No ${kind} matches` : `No ${kind}s yet`}
              action={create}
            >
              Fill in a form, or import a YAML file.
            </EmptyState>
          );
        }}
      </Loaded>
      {kind === 'actor' && <ActorOffers />}
    </Page>
  );
}
