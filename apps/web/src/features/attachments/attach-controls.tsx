import { FileText, Paperclip, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button, IconButton } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import type { Attaching } from './attaching';

/** With no `children` it is an icon alone. */
export function AttachButton(props: { attaching: Attaching; children?: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => input.current?.click();
  return (
    <>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          props.attaching.add(target.files ?? []);
          // Or the same file could not be chosen again.
          target.value = '';
        }}
      />
      {props.children ? (
        <Button icon={Paperclip} onClick={choose}>
          {props.children}
        </Button>
      ) : (
        <IconButton label="Attach screenshots or files" icon={Paperclip} onClick={choose} />
      )}
    </>
  );
}

export function ChosenFiles({ attaching }: { attaching: Attaching }): ReactNode {
  return (
    <>
      {attaching.files.length > 0 && (
        <ul aria-label="Attachments" className="flex flex-wrap gap-1.5">
          {attaching.files.map((file) => (
            <li key={file.id} className="card flex max-w-full items-center gap-1.5 pl-1.5 text-xs">
              {file.url.startsWith('data:image/') ? (
                <img src={file.url} alt="" className="size-6 rounded-sm border object-cover" />
              ) : (
                <FileText className="text-muted" />
              )}
              <span className="truncate">{file.name}</span>
              <IconButton
                label={`Remove ${file.name}`}
                icon={X}
                onClick={() => attaching.remove(file)}
              />
            </li>
          ))}
        </ul>
      )}
      <ErrorNotice error={attaching.error} />
    </>
  );
}
