import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './theme.css';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Appearance } from '@/features/shell/appearance';

export const metadata: Metadata = { title: { default: 'Coppice', template: '%s · Coppice' } };

export default async function RootLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get('x-nonce') ?? '';
  return (
    <html lang="en" suppressHydrationWarning>
      <body>
        <Appearance nonce={nonce}>{props.children}</Appearance>
      </body>
    </html>
  );
}
