import type { MoreVerb, PlanView, Verb } from '@coppice/core';
import { isPathRequest } from '@coppice/core';
import clsx from 'clsx';
import {
  Ban,
  Check,
  Columns3,
  Copy,
  Ellipsis,
  History,
  type LucideIcon,
  MessageSquareWarning,
  PencilLine,
  Play,
  Plus,
  ScrollText,
  Undo2,
  UserPlus,
  Wallet,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useCopyToClipboard } from 'usehooks-ts';
import { useMay } from '@/api/account';
import { both } from '@/api/drafts';
import { isRefusal } from '@/api/refusal';
import { FollowDialog, UndoDialog } from '@/features/after-apply/follow-dialogs';
import { RequestChangesDialog, RequestReviewDialog } from '@/features/approvals/review-dialogs';
import { type Unconfirmed, useUnconfirmed } from '@/features/correction/correction';
import { CheckoutDialog } from '@/features/editing/checkout-dialog';
import { openAsks, stoppedSteps } from '@/features/plans/step-standing';
import { usePageCommands } from '@/features/shell/page-commands';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { type Command, Menu } from '@/ui/menu';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { useApproval } from './approval';
import { usePlace, variantsHref } from './place';
import { UnconfirmedDialog } from './unconfirmed-dialog';
import {
  AbandonDialog,
  BudgetDialog,
  CancelDialog,
  ResumeDialog,
  RevertDialog,
  type VerbDialogProps,
} from './verb-dialogs';

interface DialogVerb {
  verb: Verb | MoreVerb | 'request_review';
  label: string;
  icon: LucideIcon;
  dialog: (props: VerbDialogProps) => ReactNode;
  /** Whether it is the way forward, and so gets a button and not a line in the menu. */
  leads: (plan: PlanView) => boolean;
}

const VERBS: DialogVerb[] = [
  {
    verb: 'reject',
    label: 'Request changes',
    icon: MessageSquareWarning,
    dialog: RequestChangesDialog,
    leads: (plan) => plan.can.includes('reject') && openAsks(plan).length < 2,
  },
  {
    verb: 'request_review',
    label: 'Ask for a review',
    icon: UserPlus,
    dialog: RequestReviewDialog,
    leads: () => false,
  },
  {
    verb: 'revert',
    label: 'Revert to Strategize',
    icon: Undo2,
    dialog: RevertDialog,
    leads: (plan) => plan.state === 'constrained' && !plan.can.includes('approve'),
  },
  {
    verb: 'resume',
    label: 'Resume',
    icon: Play,
    dialog: ResumeDialog,
    leads: (plan) =>
      plan.state === 'errored' || plan.waiting?.for === 'resume' || stoppedSteps(plan).length > 0,
  },
  {
    verb: 'budget',
    label: 'Raise budget',
    icon: Wallet,
    dialog: BudgetDialog,
    leads: (plan) => plan.waiting?.for === 'budget',
  },
  {
    verb: 'checkout',
    label: 'Edit by hand',
    icon: PencilLine,
    dialog: CheckoutDialog,
    leads: () => false,
  },
  {
    verb: 'follow',
    label: 'Start a follow-up plan',
    icon: Plus,
    dialog: FollowDialog,
    leads: () => true,
  },
  { verb: 'undo', label: 'Undo', icon: Undo2, dialog: UndoDialog, leads: () => false },
  { verb: 'cancel', label: 'Cancel plan', icon: Ban, dialog: CancelDialog, leads: () => false },
  { verb: 'abandon', label: 'Abandon Apply', icon: Ban, dialog: AbandonDialog, leads: () => false },
];

/** On a phone the buttons stay under the thumb, wherever the page is scrolled to. */
const PHONE_BAR =
  'max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:border-t max-md:bg-surface max-md:px-3 max-md:py-2.5';

function RefusedApproval({ error, onClose }: { error: Error; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Nothing was approved" onClose={onClose}>
      {isRefusal(error, 'stale_approval') ? (
        <p className="text-sm">
          The plan changed after it was shown to you. The page now shows the current version, and
          says what differs.
        </p>
      ) : (
        <ErrorNotice error={error} />
      )}
      <div className="flex justify-end">
        <Button onClick={onClose}>Review again</Button>
      </div>
    </Dialog>
  );
}

export function PlanVerbs({ plan }: { plan: PlanView }): ReactNode {
  const router = useRouter();
  const toast = useToast();
  const [, copy] = useCopyToClipboard();
  // A dialog acts on the plan as it was when it opened, so that its hash is the one that was read.
  const [open, setOpen] = useState<(DialogVerb & { plan: PlanView }) | null>(null);
  const [{ at }, move] = usePlace();
  const approval = useApproval(plan);
  // An earlier version is on screen, so there is no hash that an approval could send.
  // Of several requests, each has its own button beside it.
  const command = at || openAsks(plan).length > 1 ? undefined : approval.command;
  const findUnconfirmed = useUnconfirmed(plan);
  const [warning, setWarning] = useState<{ decisions: Unconfirmed[]; approve: () => void } | null>(
    null,
  );
  const approve = command && {
    ...command,
    run: (): void => {
      const decisions = findUnconfirmed();
      if (decisions.length > 0) setWarning({ decisions, approve: command.run });
      else command.run();
    },
  };

  // A root can be blocked, and a review asked for, whether or not a gate is open.
  const isReviewable = plan.review !== null && plan.can.includes('cancel');
  const mayBlock = useMay('approve') && isReviewable;
  const offered = [
    ...plan.can,
    ...plan.can_also,
    isReviewable && 'request_review',
    mayBlock && 'reject',
  ];
  const verbs = VERBS.filter(({ verb }) => !at && offered.includes(verb)).map((verb) => ({
    ...verb,
    label: verb.verb === 'reject' && isPathRequest(plan.waiting) ? 'Refuse' : verb.label,
    run: () => setOpen({ ...verb, plan }),
  }));
  const leading = verbs.filter((verb) => verb.leads(plan));
  const compare: Command = {
    label: 'Compare variants',
    icon: Columns3,
    run: () => router.push(variantsHref(plan.plan_id)),
  };
  const others: Command[] = [
    {
      label: 'Copy plan id',
      icon: Copy,
      run: () => copy(plan.plan_id).then((copied) => toast(copied ? 'Copied.' : plan.plan_id)),
    },

    {
      label: 'Audit trail',
      icon: ScrollText,
      run: () => router.push(`/audit?plan=${plan.plan_id}`),
    },
    ...(plan.variants.length > 0 ? [compare] : []),
    ...verbs.filter((verb) => !verb.leads(plan)),
  ];
  usePageCommands([...leading, ...others, ...(approve && !approval.isBusy ? [approve] : [])]);

  const hasBar = !!approve || leading.length > 0;
  return (
    <div data-phone-bar={hasBar || undefined} className={clsx('flex gap-2', hasBar && PHONE_BAR)}>
      <Menu commands={others}>
        <IconButton label="More actions" icon={Ellipsis} variant="plain" />
      </Menu>
      {leading.map(({ verb, label, run }) => (
        <Button
          key={verb}
          variant={verb === 'reject' || verb === 'follow' || approve ? 'plain' : 'primary'}
          className="max-md:flex-1"
          onClick={run}
        >
          {label}
        </Button>
      ))}
      {approve && (
        <Button
          variant="primary"
          icon={Check}
          className="max-md:flex-1"
          busy={approval.isBusy}
          onClick={approve.run}
        >
          {approve.label}
        </Button>
      )}
      {at && (
        <Button icon={History} className="max-md:flex-1" onClick={() => move({ at: null })}>
          Current version
        </Button>
      )}
      {open && <open.dialog plan={open.plan} onClose={() => setOpen(null)} />}
      {warning && (
        <UnconfirmedDialog
          plan={plan.plan_id}
          decisions={warning.decisions}
          onApprove={both(warning.approve, () => setWarning(null))}
          onClose={() => setWarning(null)}
        />
      )}
      {approval.error && <RefusedApproval error={approval.error} onClose={approval.reset} />}
    </div>
  );
}
