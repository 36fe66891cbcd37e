'use client';

import type { EntryContract } from '@coppice/core';
import { createORPCClient } from '@orpc/client';
import type { AnyContractRouter, ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { QueryClientProvider } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { createQueries } from './queries';
import { decodeRefusal } from './refusal';

type Entry = ContractRouterClient<EntryContract>;

const EntryContext = createContext<{ client: Entry } | null>(null);

/** For the pages that come before a session. */
export function EntryProvider(props: {
  routes: AnyContractRouter;
  prefix: string;
  children: ReactNode;
}): ReactNode {
  const [{ queries }] = useState(createQueries);
  const [entry] = useState(() => {
    const link = new OpenAPILink(props.routes, {
      url: () => new URL(props.prefix, location.origin),
      customErrorResponseBodyDecoder: decodeRefusal,
    });
    return { client: createORPCClient<Entry>(link) };
  });
  return (
    <QueryClientProvider client={queries}>
      <EntryContext value={entry}>{props.children}</EntryContext>
    </QueryClientProvider>
  );
}

export function useEntry(): Entry {
  const entry = use(EntryContext);
  if (!entry) throw new Error('useEntry needs an EntryProvider above it.');
  return entry.client;
}
