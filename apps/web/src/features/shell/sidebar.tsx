import { may } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { ChevronsUpDown, Keyboard, Plus, Search } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { UnreadCount } from '@/features/inbox/notifications';
import { countOf, groupQuery } from '@/features/plans/plan-queries';
import { Avatar } from '@/ui/avatar';
import { Badge, Kbd } from '@/ui/badge';
import { Menu } from '@/ui/menu';
import { useAccountCommands } from './account-commands';
import { type Destination, openTo, SETUP, TEAM, WORK } from './destinations';
import { Logo } from './logo';

const ROW =
  'flex h-9 w-full shrink-0 items-center gap-2.5 rounded-md px-2 font-medium text-muted text-sm hover:bg-sunken hover:text-ink md:h-8 aria-[current=page]:bg-sunken aria-[current=page]:text-ink';

function WaitingCount(): ReactNode {
  const { data } = useQuery(groupQuery(useApi(), 'waiting'));
  if (!data?.plans.length) return null;
  return (
    <Badge tone="warn">
      {countOf(data)}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}

export function Sidebar(props: {
  onSearch: () => void;
  onShortcuts: () => void;
  onNavigate: () => void;
}): ReactNode {
  const section = `/${usePathname().split('/')[1]}`;
  const me = useAccount();
  const account = useAccountCommands();
  const shortcuts = { label: 'Keyboard shortcuts', icon: Keyboard, run: props.onShortcuts };
  const linkTo = ({ href, label, icon: Icon }: Omit<Destination, 'key'>): ReactNode => (
    <Link
      key={href}
      href={href}
      prefetch={false}
      onClick={props.onNavigate}
      aria-current={href === section ? 'page' : undefined}
      className={ROW}
    >
      <Icon />
      <span className="flex-1">{label}</span>
      {href === '/' && <UnreadCount />}
      {href === '/' && <WaitingCount />}
    </Link>
  );
  return (
    <nav aria-label="Main" className="flex h-full flex-col gap-0.5 overflow-y-auto bg-canvas p-2.5">
      <div className="mb-2 flex h-9 shrink-0 items-center px-1.5">
        <Logo />
      </div>
      <button type="button" onClick={props.onSearch} className={ROW}>
        <Search />
        <span className="flex-1 text-left">Search</span>
        <span className="max-md:hidden">
          <Kbd>Ctrl K</Kbd>
        </span>
      </button>
      {may(me, 'start') && linkTo({ href: '/plans/new', label: 'New plan', icon: Plus })}
      <p className="caption mt-4 mb-1 px-2">Work</p>
      {WORK.map(linkTo)}
      <p className="caption mt-4 mb-1 px-2">Set up</p>
      {openTo(me, SETUP).map(linkTo)}
      <p className="caption mt-4 mb-1 px-2">Team</p>
      {openTo(me, TEAM).map(linkTo)}
      <div className="flex-1" />
      <Menu commands={[shortcuts, ...account]}>
        <button type="button" className={ROW}>
          <Avatar name={me.name} className="size-5" />
          <span className="sr-only">Account: </span>
          <span className="flex-1 truncate text-left">{me.name}</span>
          <ChevronsUpDown className="size-3.5" />
        </button>
      </Menu>
    </nav>
  );
}
