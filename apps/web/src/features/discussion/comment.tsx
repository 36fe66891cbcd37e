import type { CommentView } from '@coppice/core';
import { Bot, Ellipsis, LinkIcon, PencilLine, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useCopyToClipboard } from 'usehooks-ts';
import { useAccount, useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Avatar } from '@/ui/avatar';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { Markdown } from '@/ui/markdown';
import { type Command, Menu } from '@/ui/menu';
import { Ago } from '@/ui/time';
import { useToast } from '@/ui/toast';
import { Composer } from './composer';

export function Comment(props: {
  plan: string;
  url: string;
  comment: CommentView;
  /** It is newer than the last time that its thread was sent to the agent. */
  isUnsent?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { plan, url } = props;
  const {
    comment_id: comment,
    author,
    body,
    mentions,
    version,
    created_at,
    edited_at,
  } = props.comment;
  const { threads } = useApi();
  const toast = useToast();
  const [, copy] = useCopyToClipboard();
  // The version that the edit began from, so that a newer one is a conflict.
  const [editing, setEditing] = useDraft<number | null>(`${plan}:edited-comment:${comment}`, null);
  const [isDeleting, setDeleting] = useState(false);
  const remove = useRequest(threads.remove.mutationOptions());
  const [caller, mayComment, mayModerate] = [useAccount(), useMay('comment'), useMay('moderate')];
  const handles = useMemo(() => mentions.map(({ handle }) => handle), [mentions]);
  const isOwn = mayComment && !props.comment.by_actor && caller.id === author.id;
  const commands: Command[] = [
    {
      label: 'Copy link',
      icon: LinkIcon,
      run: () => copy(url).then((copied) => toast(copied ? 'Copied.' : url)),
    },
    ...(isOwn ? [{ label: 'Edit', icon: PencilLine, run: () => setEditing(version) }] : []),
    ...(isOwn || mayModerate
      ? [{ label: 'Delete…', icon: Trash2, run: () => setDeleting(true) }]
      : []),
  ];
  return (
    <li className="flex gap-2.5">
      {props.comment.by_actor ? (
        <span className="grid size-6 shrink-0 place-items-center rounded-full bg-plum-soft text-plum">
          <Bot className="size-3.5" />
        </span>
      ) : (
        <Avatar name={author.name} className="size-6" />
      )}
      <div className="min-w-0 flex-1 space-y-0.5">
        <div className="flex h-6 items-center gap-2">
          <span className="truncate font-semibold">{author.name}</span>
          {props.comment.by_actor && <Badge tone="plum">Agent</Badge>}
          {props.isUnsent && <Badge tone="warn">Not sent yet</Badge>}
          <span className="mr-auto whitespace-nowrap text-muted text-xs">
            <Ago at={created_at} />
            {edited_at && ' · edited'}
          </span>
          <Menu commands={commands}>
            <IconButton
              label={`More for ${author.name}'s comment`}
              icon={Ellipsis}
              className="-mr-1.5"
            />
          </Menu>
        </div>
        {editing === null ? (
          <Markdown mentions={handles}>{body}</Markdown>
        ) : (
          <Composer
            plan={plan}
            draft={comment}
            label="Edit the comment"
            confirm="Save"
            initial={body}
            submit={(text) => threads.edit.call({ plan, comment, body: text, version: editing })}
            onClose={() => setEditing(null)}
          />
        )}
        {editing === null && props.children}
      </div>
      {isDeleting && (
        <FormDialog
          title="Delete this comment?"
          confirm="Delete comment"
          danger
          request={remove}
          onClose={() => setDeleting(false)}
          onSubmit={() => remove.mutate({ plan, comment })}
        >
          <p>It leaves the discussion. The audit keeps its text.</p>
        </FormDialog>
      )}
    </li>
  );
}
