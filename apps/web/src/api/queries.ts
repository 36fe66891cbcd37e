import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { changesPage, Refresher } from './refresher';
import { isRefusal } from './refusal';

export function createQueries(): { queries: QueryClient; refresher: Refresher } {
  const queries = new QueryClient({
    defaultOptions: {
      // Notices from the server say when data is stale. It is often on this same machine, so the
      // browser's idea of being offline says nothing about it.
      queries: {
        staleTime: Number.POSITIVE_INFINITY,
        networkMode: 'always',
        retry: (failures, error) => !isRefusal(error) && failures < 2,
      },
      mutations: { networkMode: 'always' },
    },
    // What a person may no longer read leaves every part of the page that shows it.
    queryCache: new QueryCache({
      onError: (error, query) => {
        if (isRefusal(error, 'forbidden') || isRefusal(error, 'not_found'))
          query.setState({ data: undefined });
      },
    }),
    // A person sees what came of their own request even while the notices are cut off.
    mutationCache: new MutationCache({
      onSettled: (_data, _error, _input, _result, mutation) => {
        if (changesPage(mutation)) refresher.readAllNow();
      },
    }),
  });
  const refresher: Refresher = new Refresher(queries);
  return { queries, refresher };
}
