import { localPath } from '@coppice/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SignIn } from '@/features/sign-in/sign-in';
import { waysIn } from '@/server/auth';

export const metadata: Metadata = { title: 'Sign in' };

export default async function Page(props: {
  searchParams: Promise<{ error?: string; next?: string }>;
}): Promise<ReactNode> {
  const { error, next } = await props.searchParams;
  return <SignIn refusal={error} next={localPath(next)} {...(await waysIn())} />;
}
