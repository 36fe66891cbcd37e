import { NOTIFICATION_WORDS, type NotificationView } from '@coppice/core';
import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { AtSign, Check, CheckCheck, Undo2 } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { planHref } from '@/features/plan/place';
import { Avatar } from '@/ui/avatar';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { Section } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import { Ago } from '@/ui/time';

const PAGE = 8;

/** The newest notification, if there is one, and how many are unread. */
function useLatest() {
  return useQuery(useApi().notifications.list.queryOptions({ input: { limit: 1 } })).data;
}

export function UnreadCount(): ReactNode {
  const unread = useLatest()?.unread;
  if (!unread) return null;
  return (
    <Badge tone="info">
      <AtSign />
      {unread > 99 ? '99+' : unread}
      <span className="sr-only"> unread</span>
    </Badge>
  );
}

function Row(props: { item: NotificationView; onMark: (read: boolean) => void }): ReactNode {
  const { kind, by, plan_id, thread_id, title, text, read, created_at } = props.item;
  return (
    <li className="flex items-center gap-1 pr-2 hover:bg-canvas">
      <Link
        href={planHref(plan_id, thread_id ? { tab: 'discussion', thread: thread_id } : {})}
        prefetch={false}
        onClick={() => read || props.onMark(true)}
        className="-outline-offset-2 flex min-w-0 flex-1 items-center gap-2.5 py-2 pl-3 text-sm"
      >
        <span className={clsx('size-1.5 shrink-0 rounded-full', !read && 'bg-info')}>
          {!read && <span className="sr-only">Unread: </span>}
        </span>
        <Avatar name={by} className="size-6" />
        <span className="min-w-0 flex-1">
          <span className={clsx('block sm:truncate', read ? 'text-muted' : 'font-medium')}>
            {by} {NOTIFICATION_WORDS[kind]} on {title}
          </span>
          <span className="block truncate text-muted text-xs">{text}</span>
        </span>
        <span className="text-muted text-xs max-sm:hidden">
          <Ago at={created_at} />
        </span>
      </Link>
      <IconButton
        label={read ? 'Mark as unread' : 'Mark as read'}
        icon={read ? Undo2 : Check}
        onClick={() => props.onMark(!read)}
      />
    </li>
  );
}

export function Notifications(): ReactNode {
  const api = useApi();
  const latest = useLatest();
  const [shown, setShown] = useState<'unread' | 'all'>('unread');
  const mark = useMutation(api.notifications.mark.mutationOptions());
  const list = useInfiniteQuery(
    api.notifications.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ unread: shown === 'unread', limit: PAGE, cursor }),
      initialPageParam: undefined,
      getNextPageParam: (page) => page.next_cursor ?? undefined,
      placeholderData: keepPreviousData,
    }),
  );
  const items = list.data?.pages.flatMap((page) => page.notifications);
  if (!latest?.notifications.length || !items) return null;
  return (
    <Section title="Notifications" count={latest.unread ? `${latest.unread} unread` : ''}>
      <div className="card divide-y overflow-hidden">
        <div className="flex flex-wrap items-center gap-2 p-2">
          <Segmented
            label="Notifications to show"
            value={shown}
            options={{ unread: 'Unread', all: 'All' }}
            onChange={setShown}
          />
          <span className="mr-auto text-muted text-sm">
            {items.length === 0 && 'You are up to date.'}
          </span>
          {latest.unread > 0 && (
            <Button variant="ghost" icon={CheckCheck} onClick={() => mark.mutate({})}>
              Mark all as read
            </Button>
          )}
        </div>
        {items.length > 0 && (
          <ul className="divide-y">
            {items.map((item) => (
              <Row
                key={item.notification_id}
                item={item}
                onMark={(read) => mark.mutate({ ids: [item.notification_id], read })}
              />
            ))}
          </ul>
        )}
      </div>
      <ErrorNotice error={mark.error} />
      {list.hasNextPage && (
        <Button busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show older
        </Button>
      )}
    </Section>
  );
}
