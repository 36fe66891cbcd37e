import type { FileDiff } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { Input, submitOnModEnter } from '@/ui/field';
import { offerFocus } from '@/ui/focus';
import { Loaded } from '@/ui/loaded';
import { ErrorNotice, Notice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { EditEffect } from './edit-effect';

const LINE_PX = 20;

/** An edit under way. It has no text until something is typed. */
export interface FileEdit {
  typed?: { text: string; fingerprint: string };
  message: string;
}

/** Null while the file is not being edited. */
export function useFileEdit(
  plan: string,
  path: string,
): ReturnType<typeof useDraft<FileEdit | null>> {
  return useDraft<FileEdit | null>(`${plan}:edit:${path}`, null);
}

/** A database's SQL is shown as a file, and is none. */
export function isRealFile({ path, resource }: FileDiff): boolean {
  return path !== `${resource}:changes.sql`;
}

export function hasText({ omitted, escaped, new_mode }: FileDiff): boolean {
  return !omitted && !escaped && !!new_mode?.startsWith('100');
}

function CodeArea(props: {
  label: string;
  text: string;
  firstLine: number;
  /** Nothing is typed yet, so it has just been opened. */
  isFresh: boolean;
  onChange: (text: string) => void;
}): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [firstLine] = useState(props.firstLine);
  const lines = props.text.split('\n').length;
  const numbers = useMemo(
    () => Array.from({ length: lines }, (_, at) => at + 1).join('\n'),
    [lines],
  );
  const [takesFocus] = useState(props.isFresh);
  useEffect(() => {
    const area = scroller.current?.querySelector('textarea');
    if (area && takesFocus) {
      const caret = area.value
        .split('\n', firstLine - 1)
        .reduce((sum, line) => sum + line.length + 1, 0);
      offerFocus(area, caret);
    }
    scroller.current?.scrollTo(0, (firstLine - 1) * LINE_PX);
  }, [firstLine, takesFocus]);
  return (
    <div
      ref={scroller}
      className="-outline-offset-1 flex max-h-[55dvh] items-start overflow-y-auto font-mono text-xs leading-5 outline-info focus-within:outline-1"
    >
      <pre aria-hidden className="min-w-12 shrink-0 select-none px-2 py-1 text-right text-muted">
        {numbers}
      </pre>
      <textarea
        aria-label={props.label}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        // One more, for a scroll bar below the last line.
        rows={lines + 1}
        className="min-w-0 flex-1 resize-none overflow-y-hidden px-2 py-1 outline-none [tab-size:4]"
        value={props.text}
        onChange={({ target }) => props.onChange(target.value)}
        onKeyDown={submitOnModEnter}
      />
    </div>
  );
}

/** `children` is the file's diff, which is shown if the file changes under the edit. */
export function FileEditor(props: {
  plan: string;
  file: FileDiff;
  mayEdit: boolean;
  children: ReactNode;
}): ReactNode {
  const { plan, file, mayEdit } = props;
  const { path } = file;
  const api = useApi();
  const toast = useToast();
  const [edit, setEdit, close] = useFileEdit(plan, path);
  const { typed, message = '' } = edit ?? {};
  const query = useQuery(api.plans.file.queryOptions({ input: { plan, path } }));
  const request = useRequest(
    api.plans.edit.mutationOptions({
      onSuccess: () => {
        toast('Saved. The checks run again.');
        close();
      },
    }),
  );
  const isOvertaken = !!typed && !!query.data && typed.fingerprint !== query.data.fingerprint;
  const form = (present: { text: string; fingerprint: string }): ReactNode => {
    const { text, fingerprint } = typed ?? present;
    const isReady = mayEdit && text !== present.text;
    return (
      <form
        className="divide-y"
        onSubmit={(event) => {
          event.preventDefault();
          if (isReady)
            request.mutate({
              plan,
              path,
              text,
              fingerprint: present.fingerprint,
              message: message || undefined,
            });
        }}
      >
        <CodeArea
          label={`Text of ${path}`}
          text={text}
          isFresh={!typed}
          firstLine={Number(/^@@ \S+ \+(\d+)/m.exec(file.patch)?.[1] ?? 1)}
          onChange={(next) => setEdit({ message, typed: { text: next, fingerprint } })}
        />
        <div className="space-y-2 bg-canvas p-2 text-sm">
          {isOvertaken && (
            <Notice tone="warn" icon={TriangleAlert} role="alert">
              <p>
                The file has changed since you began. Its diff is below. Saving replaces all of it
                with your text.
              </p>
            </Notice>
          )}
          <ErrorNotice error={request.error} />
          <div className="flex flex-wrap justify-end gap-2">
            <Input
              aria-label="What the edit does"
              placeholder="What the edit does (optional)"
              className="flex-1 basis-56"
              value={message}
              onChange={({ target }) => setEdit({ typed, message: target.value })}
            />
            <Button onClick={close}>Discard</Button>
            <Button
              type="submit"
              variant={isOvertaken ? 'danger' : 'primary'}
              busy={request.isPending}
              disabled={!isReady}
            >
              {isOvertaken ? 'Save over it' : 'Save edit'}
            </Button>
          </div>
          <p className="text-muted text-xs">
            {mayEdit ? (
              <EditEffect plan={plan} />
            ) : (
              'The plan takes no edits now. Your text is kept.'
            )}
          </p>
        </div>
      </form>
    );
  };
  return (
    <div className="divide-y overflow-hidden rounded-b-lg">
      <Loaded query={query}>{form}</Loaded>
      {!query.data && query.error && (
        <div className="flex justify-end p-2">
          <Button onClick={close}>Discard</Button>
        </div>
      )}
      {isOvertaken && props.children}
    </div>
  );
}
