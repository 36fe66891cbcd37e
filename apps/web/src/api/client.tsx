'use client';

import type { Contract } from '@coppice/core';
import { createORPCClient } from '@orpc/client';
import type { AnyContractRouter, ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { createTanstackQueryUtils, type RouterUtils } from '@orpc/tanstack-query';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { decodeRefusal, isRefusal } from './refusal';
import { fetchWhileSignedIn } from './session';

type Client = ContractRouterClient<Contract>;
export type Api = RouterUtils<Client>;

const ApiContext = createContext<Api | null>(null);

function createApi(routes: AnyContractRouter, prefix: string): Api {
  const link = new OpenAPILink(routes, {
    url: () => new URL(prefix, location.origin),
    fetch: fetchWhileSignedIn,
    customErrorResponseBodyDecoder: decodeRefusal,
  });
  return createTanstackQueryUtils(createORPCClient<Client>(link));
}

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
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
      onSettled: (_data, _error, _input, _result, { meta }) => {
        if (!meta?.keepsQueries) void client.invalidateQueries();
      },
    }),
  });
  return client;
}

export function ApiProvider(props: {
  routes: AnyContractRouter;
  prefix: string;
  children: ReactNode;
}): ReactNode {
  const [api] = useState(() => ({ utils: createApi(props.routes, props.prefix) }));
  const [queryClient] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queryClient}>
      <ApiContext value={api.utils}>{props.children}</ApiContext>
    </QueryClientProvider>
  );
}

export function useApi(): Api {
  const api = use(ApiContext);
  if (!api) throw new Error('useApi needs an ApiProvider above it.');
  return api;
}
