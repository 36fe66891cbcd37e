import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DefinitionList } from '@/features/definitions/definition-list';
import { type DefinitionRoute, readRoute } from '@/features/definitions/route';
import { sentenceCase } from '@/ui/format';

export async function generateMetadata(route: DefinitionRoute): Promise<Metadata> {
  return { title: `${sentenceCase((await readRoute(route)).kind)}s` };
}

export default async function Page(route: DefinitionRoute): Promise<ReactNode> {
  return <DefinitionList kind={(await readRoute(route)).kind} />;
}
