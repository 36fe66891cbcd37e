import { API_PREFIX, decodeText, type FileDiff } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/api/client';

export type Content = NonNullable<FileDiff['new_content']>;

export function contentUrl(plan: string, { hash }: Content, path: string): string {
  const name = new URLSearchParams({ name: path.slice(path.lastIndexOf('/') + 1) });
  return `${API_PREFIX}/plans/${plan}/contents/${hash}?${name}`;
}

/** Asks for nothing while `content` is null. What a hash names never changes, so it is read once. */
export function useText(plan: string, content: Content | null): UseQueryResult<string> {
  const api = useApi();
  const hash = content?.hash ?? '';
  return useQuery({
    queryKey: [['contents', hash]],
    queryFn: async ({ signal }) => {
      const { body } = await api.plans.content.call({ plan, hash }, { signal });
      return decodeText(new Uint8Array(await body.arrayBuffer()));
    },
    staleTime: 'static',
    enabled: content !== null,
  });
}
