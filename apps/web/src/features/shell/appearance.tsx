'use client';

import { setNonce } from 'get-nonce';
import { ThemeProvider } from 'next-themes';
import { type ReactNode, useEffect } from 'react';

export function Appearance({ nonce, children }: { nonce: string; children: ReactNode }): ReactNode {
  // Dialogs lock scrolling with a style element, which the content security policy must admit.
  useEffect(() => setNonce(nonce), [nonce]);
  return (
    <ThemeProvider nonce={nonce} enableColorScheme={false}>
      {children}
    </ThemeProvider>
  );
}
