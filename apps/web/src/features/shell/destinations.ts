import {
  Bot,
  FolderGit2,
  Inbox,
  type LucideIcon,
  Network,
  Settings,
  ShieldCheck,
  SlidersHorizontal,
  Zap,
} from 'lucide-react';

export interface Destination {
  label: string;
  href: string;
  icon: LucideIcon;
  /** Pressed after `g`. */
  key: string;
}

export const WORK: Destination[] = [
  { label: 'Inbox', href: '/', icon: Inbox, key: 'i' },
  { label: 'Plans', href: '/plans', icon: Network, key: 'p' },
];

export const SETUP: Destination[] = [
  { label: 'Actions', href: '/actions', icon: Zap, key: 'a' },
  { label: 'Projects', href: '/projects', icon: FolderGit2, key: 'r' },
  { label: 'Actors', href: '/actors', icon: Bot, key: 'o' },
  { label: 'Profiles', href: '/profiles', icon: SlidersHorizontal, key: 'f' },
  { label: 'Invariants', href: '/invariants', icon: ShieldCheck, key: 'n' },
  { label: 'Settings', href: '/settings', icon: Settings, key: 's' },
];

export const DESTINATIONS = [...WORK, ...SETUP];
