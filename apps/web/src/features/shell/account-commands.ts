import { LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTheme } from 'next-themes';
import { signOut } from '@/api/session';
import type { Command } from '@/ui/menu';

export function useAccountCommands(): Command[] {
  const { setTheme } = useTheme();
  const router = useRouter();
  return [
    { label: 'Your account and tokens', icon: UserRound, run: () => router.push('/account') },
    { label: 'Light theme', icon: Sun, run: () => setTheme('light') },
    { label: 'Dark theme', icon: Moon, run: () => setTheme('dark') },
    { label: 'System theme', icon: Monitor, run: () => setTheme('system') },
    { label: 'Sign out', icon: LogOut, run: signOut },
  ];
}
