import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { PlanPage } from '@/features/plan/plan-page';
import { preloadPlan, type Search } from '@/features/plan/preload';

export const metadata: Metadata = { title: 'Plan' };

export default async function Page(props: {
  params: Promise<{ id: string }>;
  searchParams: Promise<Search>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  // After a link within the dashboard, the scripts are there and the answers may be too.
  const isFreshPage = (await headers()).get('accept')?.includes('text/html');
  if (isFreshPage) preloadPlan(id, await props.searchParams);
  return <PlanPage key={id} id={id} />;
}
