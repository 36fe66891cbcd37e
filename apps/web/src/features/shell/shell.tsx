'use client';

import { LoaderCircle, MenuIcon, Search } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useRef, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useIsClient } from 'usehooks-ts';
import { useAccount } from '@/api/account';
import { useLiveUpdates } from '@/api/live-updates';
import { IconButton } from '@/ui/button';
import { Modal } from '@/ui/dialog';
import { useKeptFocus } from '@/ui/keep-focus';
import type { Command } from '@/ui/menu';
import { Notice } from '@/ui/notice';
import { useShortcut } from '@/ui/shortcut';
import { Toasts } from '@/ui/toast';
import { CommandPalette } from './command-palette';
import { DESTINATIONS } from './destinations';
import { Logo } from './logo';
import { PageCommands } from './page-commands';
import { ShortcutsDialog } from './shortcuts-dialog';
import { Sidebar } from './sidebar';

type Overlay = 'palette' | 'shortcuts' | 'navigation';

function ConnectionBanner(): ReactNode {
  const { reconnecting } = useLiveUpdates();
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 top-2 z-50 mx-auto w-fit">
      {reconnecting && (
        <div className="rounded-lg shadow-lg">
          <Notice tone="warn" icon={LoaderCircle}>
            <p>Reconnecting. What you see may be out of date.</p>
          </Notice>
        </div>
      )}
    </div>
  );
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const { role } = useAccount();
  const pageCommands = useRef<Command[]>([]);
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const close = (): void => setOverlay(null);
  // Pages read all their data in the browser. Rendered on the server they would add nothing but
  // style attributes, which the content security policy forbids.
  const isClient = useIsClient();
  useKeptFocus();

  useHotkeys('mod+k', () => setOverlay('palette'), {
    preventDefault: true,
    enableOnFormTags: true,
  });
  useShortcut('shift+?', () => setOverlay('shortcuts'));
  useShortcut('c', () => router.push('/plans/new'));
  useShortcut('/', () => document.querySelector<HTMLElement>('main [type=search]')?.focus());
  useShortcut(DESTINATIONS.map(({ key }) => `g>${key}`).join(','), (pressed) =>
    router.push(DESTINATIONS.find(({ key }) => key === pressed)?.href ?? '/'),
  );

  const sidebar = (
    <Sidebar
      onSearch={() => setOverlay('palette')}
      onShortcuts={() => setOverlay('shortcuts')}
      onNavigate={close}
    />
  );
  return (
    <Toasts>
      <a href="#main" className="card fixed -top-20 left-2 z-50 px-3 py-2 focus:top-2">
        Skip to the content
      </a>
      <ConnectionBanner />
      <div className="fixed inset-y-0 left-0 w-52 border-r max-md:hidden">{sidebar}</div>
      <header className="flex h-12 items-center gap-1 border-b bg-canvas px-2 md:hidden">
        <IconButton label="Menu" icon={MenuIcon} onClick={() => setOverlay('navigation')} />
        <Logo />
        <IconButton
          label="Search"
          icon={Search}
          className="ml-auto"
          onClick={() => setOverlay('palette')}
        />
      </header>
      <PageCommands value={pageCommands}>
        {/* With another role, a page starts afresh, without the dialogs of the old one. */}
        <main key={role} id="main" className="md:pl-52">
          {isClient && children}
        </main>
      </PageCommands>
      {overlay === 'palette' && (
        <CommandPalette pageCommands={pageCommands.current} onClose={close} />
      )}
      {overlay === 'shortcuts' && <ShortcutsDialog onClose={close} />}
      {overlay === 'navigation' && (
        <Modal title="Menu" place="left" onClose={close}>
          {sidebar}
        </Modal>
      )}
    </Toasts>
  );
}
