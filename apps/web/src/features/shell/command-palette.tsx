import { may } from '@coppice/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command as Palette } from 'cmdk';
import { Play, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useDebounceValue } from 'usehooks-ts';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { statusOf } from '@/features/plans/plan-status';
import { Modal } from '@/ui/dialog';
import type { Command } from '@/ui/menu';
import { useAccountCommands } from './account-commands';
import { DESTINATIONS, openTo } from './destinations';

type Entry = Command & { id?: string; detail?: string };

export function CommandPalette(props: { pageCommands: Command[]; onClose: () => void }): ReactNode {
  const api = useApi();
  const router = useRouter();
  const me = useAccount();
  const [text, setText] = useState('');
  const [search] = useDebounceValue(text.trim(), 120);
  const plans = useQuery(
    api.plans.list.queryOptions({ input: { search, limit: 6 }, placeholderData: keepPreviousData }),
  );
  const actions = useQuery(api.actions.list.queryOptions({ input: {} }));
  const go = (href: string) => (): void => router.push(href);

  const groups: Record<string, Entry[]> = {
    'This page': props.pageCommands,
    'Go to': openTo(me, DESTINATIONS).map(({ label, icon, href }) => ({
      label,
      icon,
      run: go(href),
    })),
    Start: [
      { label: 'New plan', icon: Plus, run: go('/plans/new') },
      ...(actions.data?.actions ?? []).map(({ name }) => ({
        label: `Use ${name}`,
        icon: Play,
        run: go(`/plans/new?action=${encodeURIComponent(name)}`),
      })),
    ].filter(() => may(me, 'start')),
    Plans: (plans.data?.plans ?? []).map((plan) => ({
      id: `${plan.plan_id} ${plan.action}`,
      label: plan.title,
      detail: statusOf(plan).label,
      icon: statusOf(plan).icon,
      run: go(`/plans/${plan.plan_id}`),
    })),
    Account: useAccountCommands(),
  };
  const keyOf = (entry: Entry): string => `${entry.label} ${entry.id ?? ''}`.trim();
  const words = text.toLowerCase().split(/\s+/);
  const matches = (entry: Entry): boolean =>
    words.every((word) => keyOf(entry).toLowerCase().includes(word));

  return (
    <Modal title="Command palette" onClose={props.onClose}>
      <Palette label="Search plans and commands" shouldFilter={false} loop vimBindings={false}>
        <Palette.Input
          value={text}
          onValueChange={setText}
          maxLength={200}
          placeholder="Search plans and commands"
          className="h-12 w-full border-b px-4 text-[1rem] outline-none placeholder:text-muted md:text-base"
        />
        <Palette.List className="max-h-[50dvh] scroll-py-8 overflow-y-auto p-1.5 text-sm">
          <Palette.Empty className="p-6 text-center text-muted">Nothing matches.</Palette.Empty>
          {Object.entries(groups)
            .filter(([, entries]) => entries.some(matches))
            .map(([group, entries]) => (
              <Palette.Group
                key={group}
                heading={<span className="caption block px-2.5 pt-2 pb-1">{group}</span>}
              >
                {entries.filter(matches).map((entry) => (
                  <Palette.Item
                    key={keyOf(entry)}
                    value={keyOf(entry)}
                    onSelect={() => {
                      props.onClose();
                      entry.run();
                    }}
                    className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-sunken"
                  >
                    <entry.icon className="text-muted" />
                    <span className="flex-1 truncate">{entry.label}</span>
                    <span className="text-muted text-xs">{entry.detail}</span>
                  </Palette.Item>
                ))}
              </Palette.Group>
            ))}
        </Palette.List>
      </Palette>
    </Modal>
  );
}
