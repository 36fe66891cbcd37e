import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NewDefinition, StoredDefinition } from '@/features/definitions/definition-page';
import { type DefinitionRoute, readRoute } from '@/features/definitions/route';

// A stored name always has a namespace, so it is never just this.
const NEW = 'new';

export async function generateMetadata(route: DefinitionRoute): Promise<Metadata> {
  const { kind, name } = await readRoute(route);
  return { title: name === NEW ? `New ${kind}` : name };
}

export default async function Page(route: DefinitionRoute): Promise<ReactNode> {
  const { kind, name } = await readRoute(route);
  return name === NEW ? (
    <NewDefinition kind={kind} />
  ) : (
    <StoredDefinition kind={kind} name={name} />
  );
}
