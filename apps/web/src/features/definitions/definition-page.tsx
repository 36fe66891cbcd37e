'use client';

import { type DefinitionKind, qualify } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useIsClient } from 'usehooks-ts';
import { useApi } from '@/api/client';
import { isRefusal } from '@/api/refusal';
import { Loaded, Skeleton } from '@/ui/loaded';
import { type Stored, useKeptDraft } from './definition-draft';
import { DefinitionEditor } from './definition-editor';
import { useDefinitions } from './definition-queries';
import { definitionHref } from './kinds';

interface Props {
  kind: DefinitionKind;
  name: string;
}

/** Only the browser has the draft that the editor starts from. */
export function NewDefinition({ kind }: { kind: DefinitionKind }): ReactNode {
  return useIsClient() ? <DefinitionEditor kind={kind} /> : <Skeleton />;
}

/** Goes to the page of the new name, and takes along what was being typed. */
function MoveTo({ kind, name, to }: Props & { to: string }): ReactNode {
  const router = useRouter();
  const [draft, , forget] = useKeptDraft(kind, name);
  const [, keep] = useKeptDraft(kind, to);
  const move = useEffectEvent(() => {
    if (draft) keep(draft);
    forget();
    router.replace(definitionHref(kind, to));
  });
  useEffect(() => move(), []);
  return <Skeleton />;
}

/** `children` says that it was not found, unless it has only been renamed. */
function UnlessRenamed({ kind, name, children }: Props & { children: ReactNode }): ReactNode {
  const { data, isFetching } = useDefinitions(kind, true);
  const renamed = data?.find(({ former_names }) => former_names.includes(name));
  if (renamed) return <MoveTo kind={kind} name={name} to={renamed.name} />;
  return isFetching ? <Skeleton /> : children;
}

export function StoredDefinition({ kind, name }: Props): ReactNode {
  const { get } = useApi()[`${kind}s`];
  const query = useQuery({
    queryKey: get.queryKey({ input: { name } }) as readonly unknown[],
    queryFn: (): Promise<Stored> => get.call({ name }),
    // A name can pass to another definition while its page is closed.
    gcTime: 0,
  });
  const page = (
    <Loaded query={query}>
      {(stored) => <DefinitionEditor key={stored.name} kind={kind} stored={stored} />}
    </Loaded>
  );
  if (!isRefusal(query.error, 'not_found')) return page;
  return (
    <UnlessRenamed kind={kind} name={qualify(name)}>
      {page}
    </UnlessRenamed>
  );
}
