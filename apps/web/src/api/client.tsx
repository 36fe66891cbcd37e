'use client';

import type { Contract } from '@coppice/core';
import { createORPCClient } from '@orpc/client';
import type { AnyContractRouter, ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { createTanstackQueryUtils, type RouterUtils } from '@orpc/tanstack-query';
import { QueryClientProvider } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { createQueries } from './queries';
import type { Refresher } from './refresher';
import { decodeRefusal } from './refusal';
import { fetchWhileSignedIn } from './session';

type Client = ContractRouterClient<Contract>;
export type Api = RouterUtils<Client>;

interface Connection {
  api: Api;
  refresher: Refresher;
}

const ApiContext = createContext<Connection | null>(null);

function createApi(routes: AnyContractRouter, prefix: string): Api {
  const link = new OpenAPILink(routes, {
    url: () => new URL(prefix, location.origin),
    fetch: fetchWhileSignedIn,
    customErrorResponseBodyDecoder: decodeRefusal,
  });
  return createTanstackQueryUtils(createORPCClient<Client>(link));
}

export function ApiProvider(props: {
  routes: AnyContractRouter;
  prefix: string;
  children: ReactNode;
}): ReactNode {
  const [connection] = useState(() => ({
    ...createQueries(),
    api: createApi(props.routes, props.prefix),
  }));
  return (
    <QueryClientProvider client={connection.queries}>
      <ApiContext value={connection}>{props.children}</ApiContext>
    </QueryClientProvider>
  );
}

function useConnection(): Connection {
  const connection = use(ApiContext);
  if (!connection) throw new Error('The API needs an ApiProvider above it.');
  return connection;
}

export const useApi = (): Api => useConnection().api;
export const useRefresher = (): Refresher => useConnection().refresher;
