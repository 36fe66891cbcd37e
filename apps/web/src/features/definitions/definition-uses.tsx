import { count, type DefinitionKind, type DefinitionUses } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { definitionHref, KINDS } from './kinds';

interface Use {
  text: string;
  href?: string;
}

function groupUses(uses: DefinitionUses): [title: string, uses: Use[]][] {
  const { members, plans, plan_count } = uses;
  const linked = (texts: string[], href?: string): Use[] => texts.map((text) => ({ text, href }));
  const definitions = (Object.keys(KINDS) as DefinitionKind[]).map((kind): [string, Use[]] => [
    `${sentenceCase(kind)}s`,
    uses.definitions
      .filter((it) => it.kind === kind)
      .map(({ name, archived }) => ({
        text: archived ? `${name} (archived)` : name,
        href: definitionHref(kind, name),
      })),
  ]);
  const more = plan_count - plans.length;
  const groups: [string, Use[]][] = [
    ...definitions,
    ['Settings', linked(uses.settings, '/settings')],
    ['Webhooks', linked(uses.webhooks, '/webhooks')],
    ['Its invariants', linked(uses.invariants)],
    ['Restricted to', linked(members ? ['Admins', ...members] : [])],
    ['Watched', linked(uses.watches)],
    [
      count(plan_count, 'unfinished plan'),
      [
        ...plans.map(({ plan_id, title }) => ({ text: title, href: `/plans/${plan_id}` })),
        ...linked(more > 0 ? [`and ${more} more`] : []),
      ],
    ],
  ];
  return groups.filter(([, found]) => found.length > 0);
}

function UseList({ uses }: { uses: DefinitionUses }): ReactNode {
  const groups = groupUses(uses);
  if (groups.length === 0) return <p className="text-muted">Nothing uses it.</p>;
  return (
    <dl className="card divide-y">
      {groups.map(([title, found]) => (
        <div key={title} className="grid gap-x-3 px-3 py-2 sm:grid-cols-[8rem_1fr]">
          <dt className="text-muted">{title}</dt>
          <dd className="wrap-anywhere min-w-0 space-y-1">
            {found.map(({ text, href }, index) => (
              <p key={index}>
                {href ? (
                  <Link className="link" href={href}>
                    {text}
                  </Link>
                ) : (
                  text
                )}
              </p>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

type Named = { kind: DefinitionKind; name: string };

export function useUses(input: Named): UseQueryResult<DefinitionUses> {
  // No notice about a plan refreshes it, so it is read each time that it is shown.
  return useQuery(useApi().uses.queryOptions({ input, gcTime: 0 }));
}

export function UsesOfDefinition(input: Named): ReactNode {
  const query = useUses(input);
  return (
    <section aria-label="What uses it" className="space-y-1">
      <p className="font-medium">What uses it</p>
      <Loaded query={query}>{(uses) => <UseList uses={uses} />}</Loaded>
    </section>
  );
}
