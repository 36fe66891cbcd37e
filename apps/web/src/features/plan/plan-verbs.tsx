import type { PlanView, Verb } from '@coppice/core';
import { useMutation } from '@tanstack/react-query';
import {
  Ban,
  Check,
  Copy,
  Ellipsis,
  type LucideIcon,
  MessageSquareWarning,
  Play,
  Plus,
  Undo2,
  Wallet,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useCopyToClipboard } from 'usehooks-ts';
import { useApi } from '@/api/client';
import { isRefusal } from '@/api/refusal';
import { GATE_SUBJECTS } from '@/features/plans/plan-status';
import { usePageCommands } from '@/features/shell/page-commands';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { type Command, Menu } from '@/ui/menu';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { useLastReview } from './last-review';
import { useDiff } from './plan-data';
import {
  BudgetDialog,
  CancelDialog,
  RejectDialog,
  ResumeDialog,
  RevertDialog,
  type VerbDialogProps,
} from './verb-dialogs';

interface DialogVerb {
  verb: Verb;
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
    dialog: RejectDialog,
    leads: () => true,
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
    leads: (plan) => plan.state === 'errored' || plan.waiting?.for === 'resume',
  },
  {
    verb: 'budget',
    label: 'Raise budget',
    icon: Wallet,
    dialog: BudgetDialog,
    leads: (plan) => plan.waiting?.for === 'budget',
  },
  { verb: 'cancel', label: 'Cancel plan', icon: Ban, dialog: CancelDialog, leads: () => false },
];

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
  const review = useLastReview(plan);
  // A dialog acts on the plan as it was when it opened, so that its hash is the one that was read.
  const [open, setOpen] = useState<(DialogVerb & { plan: PlanView }) | null>(null);
  const approval = useMutation(useApi().plans.approve.mutationOptions());

  const gate = plan.can.includes('approve') ? plan.waiting?.gate : undefined;
  // The diff is read apart from the plan. Until it has caught up, the hash is not on screen.
  const diff = useDiff(plan.plan_id, { enabled: gate === 'apply' });
  const isBehind = gate === 'apply' && diff.isFetching && diff.data?.hash !== plan.changes?.hash;
  const isApproved =
    approval.isSuccess && Date.parse(plan.updated_at) < Date.parse(approval.data.updated_at);
  const approve: Command | undefined = gate && {
    label: `Approve ${GATE_SUBJECTS[gate]}`,
    icon: Check,
    run: () => {
      review.record();
      approval.mutate({ plan: plan.plan_id, expect: plan.waiting?.hash });
    },
  };

  const verbs = VERBS.filter(({ verb }) => plan.can.includes(verb)).map((verb) => ({
    ...verb,
    run: () => setOpen({ ...verb, plan }),
  }));
  const leading = verbs.filter((verb) => verb.leads(plan));
  const others: Command[] = [
    {
      label: 'Copy plan id',
      icon: Copy,
      run: () => copy(plan.plan_id).then((copied) => toast(copied ? 'Copied.' : plan.plan_id)),
    },
    {
      label: 'Start a follow-up plan',
      icon: Plus,
      run: () =>
        router.push(`/plans/new?from=sentence&project=${encodeURIComponent(plan.project)}`),
    },
    ...verbs.filter((verb) => !verb.leads(plan)),
  ];
  usePageCommands([...leading, ...others, ...(approve && !isBehind ? [approve] : [])]);

  return (
    <div className="flex gap-2 max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:border-t max-md:bg-surface max-md:px-3 max-md:py-2.5">
      <Menu commands={others}>
        <IconButton label="More actions" icon={Ellipsis} variant="plain" />
      </Menu>
      {leading.map(({ verb, label, run }) => (
        <Button
          key={verb}
          variant={verb === 'reject' || approve ? 'plain' : 'primary'}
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
          busy={approval.isPending || isApproved || isBehind}
          onClick={approve.run}
        >
          {approve.label}
        </Button>
      )}
      {open && <open.dialog plan={open.plan} onClose={() => setOpen(null)} />}
      {approval.error && <RefusedApproval error={approval.error} onClose={approval.reset} />}
    </div>
  );
}
