import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useCopyToClipboard } from 'usehooks-ts';
import { Button } from './button';
import { Dialog } from './dialog';
import { Input } from './field';

/** A dialog for a token or a link that cannot be read again. */
export function ShownOnce(props: {
  title: string;
  label: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const [copied, copy] = useCopyToClipboard();
  const field = useRef<HTMLInputElement>(null);
  // Without https there is no clipboard to write to, so the text is left selected.
  const take = (): void => {
    field.current?.select();
    if (navigator.clipboard) void copy(props.secret);
  };
  return (
    <Dialog title={props.title} onClose={props.onClose} isPersistent>
      <p className="wrap-anywhere text-sm">{props.children}</p>
      <div className="flex gap-2">
        <Input
          ref={field}
          readOnly
          aria-label={props.label}
          value={props.secret}
          className="min-w-0 font-mono"
        />
        <Button icon={copied ? Check : Copy} onClick={take}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <div className="flex justify-end">
        {/* It may lie under the second half of a double click on the button that led here. */}
        <Button variant="primary" onClick={({ detail: clicks }) => clicks < 2 && props.onClose()}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
