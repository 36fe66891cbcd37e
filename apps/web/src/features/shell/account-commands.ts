import { LogOut, Monitor, Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import type { Command } from '@/ui/menu';

async function signOut(): Promise<void> {
  await fetch('/api/auth/sign-out', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  location.assign('/sign-in');
}

export function useAccountCommands(): Command[] {
  const { setTheme } = useTheme();
  return [
    { label: 'Light theme', icon: Sun, run: () => setTheme('light') },
    { label: 'Dark theme', icon: Moon, run: () => setTheme('dark') },
    { label: 'System theme', icon: Monitor, run: () => setTheme('system') },
    { label: 'Sign out', icon: LogOut, run: signOut },
  ];
}
