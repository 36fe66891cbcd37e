import type { DefinitionKind, DefinitionView } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/api/client';

export function useDefinitions<Kind extends DefinitionKind>(
  kind: Kind,
  archived?: boolean,
): UseQueryResult<DefinitionView<Kind>[]> {
  const area = `${kind as DefinitionKind}s` as const;
  const { list } = useApi()[area];
  return useQuery({
    queryKey: [[area, 'all'], { archived }],
    queryFn: async () => {
      const page: Record<string, unknown> = await list.call({ archived });
      return page[area] as DefinitionView<Kind>[];
    },
  });
}

export function useNames(kind: DefinitionKind, { archived }: { archived?: true } = {}): string[] {
  return useDefinitions(kind, archived).data?.map(({ name }) => name) ?? [];
}
