import { may, type Permission, type Subject } from '@coppice/core';
import {
  Bot,
  ChartColumn,
  FolderGit2,
  Inbox,
  KeyRound,
  type LucideIcon,
  Network,
  Rocket,
  ScrollText,
  Server,
  Settings,
  ShieldCheck,
  SlidersHorizontal,
  Users,
  Webhook,
  Zap,
} from 'lucide-react';

export interface Destination {
  label: string;
  href: string;
  icon: LucideIcon;
  /** Pressed after `g`. */
  key: string;
  /** Hides it from those who lack this. */
  needs?: Permission;
}

export const WORK: Destination[] = [
  { label: 'Inbox', href: '/', icon: Inbox, key: 'i' },
  { label: 'Plans', href: '/plans', icon: Network, key: 'p' },
  { label: 'Costs', href: '/costs', icon: ChartColumn, key: 'd' },
];

export const SETUP: Destination[] = [
  { label: 'Get started', href: '/setup', icon: Rocket, key: 'b', needs: 'manage_projects' },
  { label: 'Actions', href: '/actions', icon: Zap, key: 'a' },
  { label: 'Projects', href: '/projects', icon: FolderGit2, key: 'r' },
  { label: 'Actors', href: '/actors', icon: Bot, key: 'o' },
  { label: 'Profiles', href: '/profiles', icon: SlidersHorizontal, key: 'f' },
  { label: 'Invariants', href: '/invariants', icon: ShieldCheck, key: 'n' },
  { label: 'Secrets', href: '/secrets', icon: KeyRound, key: 'y', needs: 'manage_secrets' },
  { label: 'Workers', href: '/workers', icon: Server, key: 'k' },
  { label: 'Settings', href: '/settings', icon: Settings, key: 's' },
];

export const TEAM: Destination[] = [
  { label: 'People', href: '/people', icon: Users, key: 'e', needs: 'manage_people' },
  { label: 'Audit', href: '/audit', icon: ScrollText, key: 'u' },
  { label: 'Webhooks', href: '/webhooks', icon: Webhook, key: 'w', needs: 'manage_webhooks' },
];

export const DESTINATIONS = [...WORK, ...SETUP, ...TEAM];

export function openTo(account: Subject, destinations: Destination[]): Destination[] {
  return destinations.filter(({ needs = 'read' }) => may(account, needs));
}
