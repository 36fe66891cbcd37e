import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SignIn } from '@/features/sign-in/sign-in';

export const metadata: Metadata = { title: 'Sign in' };

export default async function Page(props: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  const { error } = await props.searchParams;
  return <SignIn linkRefused={error !== undefined} />;
}
