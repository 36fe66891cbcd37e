import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TerminalLogin } from '@/features/account/terminal-login';

export const metadata: Metadata = { title: 'Log in a terminal' };

export default function Page(): ReactNode {
  return <TerminalLogin />;
}
