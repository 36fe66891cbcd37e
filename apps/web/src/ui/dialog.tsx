import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from './button';
import { ErrorNotice } from './notice';

const PLACES = {
  centre:
    'inset-x-3 top-[10dvh] mx-auto max-h-[80dvh] max-w-lg rounded-xl border md:top-[16dvh] md:max-h-[76dvh]',
  bottom: 'inset-x-0 bottom-0 h-[85dvh] rounded-t-xl border-t',
  left: 'inset-y-0 left-0 w-64 border-r',
};

interface ModalProps {
  title: string;
  onClose: () => void;
  /** A click outside does not close it. */
  isPersistent?: boolean;
  children: ReactNode;
}

/** A bare modal surface. It is open for as long as it is rendered. */
export function Modal(props: ModalProps & { place?: keyof typeof PLACES }): ReactNode {
  // Radix returns focus only to a trigger of its own, and these open from shortcuts and links too.
  const [opener] = useState(() => globalThis.document?.activeElement);
  return (
    <Primitive.Root open onOpenChange={props.onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Primitive.Content
          aria-describedby={undefined}
          onPointerDownOutside={(event) => props.isPersistent && event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className={clsx(
            'fixed z-40 flex flex-col overflow-y-auto bg-surface shadow-2xl outline-none',
            PLACES[props.place ?? 'centre'],
          )}
        >
          <Primitive.Title className="sr-only">{props.title}</Primitive.Title>
          {props.children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function Dialog({ title, onClose, isPersistent, children }: ModalProps): ReactNode {
  return (
    <Modal title={title} onClose={onClose} isPersistent={isPersistent}>
      <div className="space-y-4 p-5">
        <p aria-hidden className="wrap-anywhere pr-8 font-semibold text-lg">
          {title}
        </p>
        {children}
      </div>
      <IconButton label="Close" icon={X} onClick={onClose} className="absolute top-4 right-4" />
    </Modal>
  );
}

/** A dialog that sends one request, and shows its refusal in place. */
export function FormDialog(
  props: ModalProps & {
    confirm: string;
    danger?: boolean;
    disabled?: boolean;
    request: { isPending: boolean; error: Error | null };
    onSubmit: () => void;
  },
): ReactNode {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form
        className="space-y-4 text-sm"
        onSubmit={(event) => {
          event.preventDefault();
          // Ctrl+Enter submits a form whose button is disabled.
          if (!props.disabled) props.onSubmit();
        }}
      >
        {props.children}
        <ErrorNotice error={props.request.error} />
        <div className="sticky bottom-0 -mx-5 -mt-2 -mb-5 flex justify-end gap-2 bg-surface px-5 pt-2 pb-5">
          <Button onClick={props.onClose}>Not now</Button>
          <Button
            type="submit"
            variant={props.danger ? 'danger' : 'primary'}
            busy={props.request.isPending}
            disabled={props.disabled}
          >
            {props.confirm}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
