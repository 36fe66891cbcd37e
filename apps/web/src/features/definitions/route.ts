import type { DefinitionKind } from '@coppice/core';
import { notFound } from 'next/navigation';
import { kindAt } from './kinds';

export interface DefinitionRoute {
  params: Promise<{ kinds: string; name?: string[] }>;
}

export async function readRoute({
  params,
}: DefinitionRoute): Promise<{ kind: DefinitionKind; name: string }> {
  const { kinds, name = [] } = await params;
  return { kind: kindAt(kinds) ?? notFound(), name: decodeURIComponent(name.join('/')) };
}
