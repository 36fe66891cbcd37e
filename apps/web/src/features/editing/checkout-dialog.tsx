import type { PlanView } from '@coppice/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCopyToClipboard } from 'usehooks-ts';
import { IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Fact } from '@/ui/page';

function CommandLine({ label, command }: { label: string; command: string }): ReactNode {
  const [copied, copy] = useCopyToClipboard();
  return (
    <Fact label={label}>
      <div className="flex items-center gap-1 rounded-md border bg-canvas pl-3">
        <code className="wrap-anywhere flex-1 select-all py-1.5 text-xs">{command}</code>
        {/* Without https there is no clipboard to write to. */}
        {navigator.clipboard && (
          <IconButton
            label={`Copy: ${command}`}
            icon={copied ? Check : Copy}
            onClick={() => copy(command)}
          />
        )}
      </div>
    </Fact>
  );
}

export function CheckoutDialog({
  plan,
  onClose,
}: {
  plan: PlanView;
  onClose: () => void;
}): ReactNode {
  const id = plan.plan_id;
  const folder = `../plan-${id.slice(-6).toLowerCase()}`;
  return (
    <Dialog title="Edit by hand" onClose={onClose}>
      <p className="text-sm">
        Get the plan's result as a git clone, on any machine where <code>agents</code> is signed in.
        Run it and edit it with your own tools.
      </p>
      <CommandLine label="Make the clone" command={`agents plan checkout ${id} ${folder}`} />
      {!plan.completed_at && !plan.read_only && (
        <>
          <CommandLine
            label="Bring your edits back, committed or not"
            command={`agents plan push ${id} ${folder}`}
          />
          <p className="text-muted text-sm">
            They become a step under your name, and the checks run again. For a small edit, use the
            pencil on a file under Changes.
          </p>
        </>
      )}
    </Dialog>
  );
}
