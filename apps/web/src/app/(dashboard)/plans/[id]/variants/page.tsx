import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ComparePage } from '@/features/variants/compare-page';

export const metadata: Metadata = { title: 'Compare variants' };

export default async function Page(props: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await props.params;
  return <ComparePage key={id} id={id} />;
}
