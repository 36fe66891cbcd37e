import type { Metadata } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Welcome } from '@/features/sign-in/welcome';
import { waysIn } from '@/server/auth';

export const metadata: Metadata = { title: 'Set your password' };

export default async function Page(): Promise<ReactNode> {
  // There is no database to ask while the pages are built.
  await connection();
  return <Welcome {...(await waysIn())} />;
}
