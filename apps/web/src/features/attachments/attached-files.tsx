import type { MessageView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import { Output } from '@/ui/output';

type Attachment = MessageView['attachments'][number];

function decodeText(base64: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
}

function Content({ plan, file }: { plan: string; file: Attachment }): ReactNode {
  const query = useQuery(
    useApi().plans.attachment.queryOptions({ input: { plan, hash: file.hash } }),
  );
  return (
    <Loaded query={query}>
      {({ content, media_type }) =>
        media_type.startsWith('image/') ? (
          <img
            src={`data:${media_type};base64,${content}`}
            alt={file.name}
            className="mx-auto rounded-md border"
          />
        ) : (
          <Output>{decodeText(content)}</Output>
        )
      }
    </Loaded>
  );
}

/** Files that came with a message. Each is fetched when it is opened. */
export function AttachedFiles({ plan, files }: { plan: string; files: Attachment[] }): ReactNode {
  const [open, setOpen] = useState<Attachment | null>(null);
  if (files.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {files.map((file) => (
        <button
          key={`${file.name} ${file.hash}`}
          type="button"
          onClick={() => setOpen(file)}
          className="card flex h-6 max-w-full items-center gap-1 px-1.5 text-xs hover:bg-sunken"
        >
          <Paperclip className="size-3 text-muted" />
          <span className="truncate">{file.name}</span>
        </button>
      ))}
      {open && (
        <Dialog title={open.name} onClose={() => setOpen(null)}>
          <Content plan={plan} file={open} />
        </Dialog>
      )}
    </div>
  );
}
