import type { StartedPlan } from '@coppice/core';
import { ChevronRight, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useQueryState } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useDraft, useDraftFields } from '@/api/drafts';
import { problemsOf } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { AttachButton, ChosenFiles } from '@/features/attachments/attach-controls';
import type { Attaching } from '@/features/attachments/attaching';
import { useAttaching } from '@/features/attachments/attaching';
import { useNames } from '@/features/definitions/definition-queries';
import { Button, ButtonLink } from '@/ui/button';
import { FieldNote, SelectField, TextField } from '@/ui/field';
import { linesOf } from '@/ui/format';
import { ErrorNotice, Notice } from '@/ui/notice';

interface StartOptions {
  project: string;
  profile?: string;
  invariants: string[];
  budget_usd?: number;
  attachments: Attaching['attachments'];
}

/** What both ways of starting a plan have in common. `children` are the fields that differ. */
export function StartForm(props: {
  projects: string[];
  start: (options: StartOptions) => Promise<StartedPlan>;
  /** Paths of the problems that `children` show beside their own fields. */
  shownPaths?: string[];
  onStarted?: () => void;
  children: (error: Error | null) => ReactNode;
}): ReactNode {
  const router = useRouter();
  const mayStart = useMay('start');
  const profiles = useNames('profile');
  const [linked, setLinked] = useQueryState('project');
  const [chosen, setChosen, forgetChosen] = useDraft('new-plan:project', '');
  const project = linked ?? (props.projects.includes(chosen) ? chosen : (props.projects[0] ?? ''));
  const { fields, bind, forget } = useDraftFields('new-plan:options', {
    profile: '',
    budget: '',
    invariants: '',
  });
  const { profile, budget, invariants } = fields;
  const [isUnfolded] = useState(Object.values(fields).some(Boolean));
  const attaching = useAttaching('new-plan');
  const request = useRequest({
    mutationFn: props.start,
    onSuccess: (plan) => {
      attaching.clear();
      forget();
      forgetChosen();
      props.onStarted?.();
      if (plan.warnings.length === 0) router.push(`/plans/${plan.plan_id}`);
    },
  });
  const isShown = problemsOf(request.error).some(({ path }) => props.shownPaths?.includes(path));

  if (request.data?.warnings.length) {
    const open = <ButtonLink href={`/plans/${request.data.plan_id}`}>Open the plan</ButtonLink>;
    return (
      <Notice tone="warn" role="alert" action={open}>
        <p>The plan has been queued.</p>
        {request.data.warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </Notice>
    );
  }
  return (
    <form
      className="card space-y-4 p-5"
      {...attaching.target}
      // What is typed is about this project, also where a link chose it.
      onChangeCapture={() => setChosen(project)}
      onSubmit={(event) => {
        event.preventDefault();
        if (attaching.isReading || request.isSuccess) return;
        request.mutate({
          project,
          profile: profile || undefined,
          budget_usd: budget ? Number(budget) : undefined,
          invariants: linesOf(invariants),
          attachments: attaching.attachments,
        });
      }}
    >
      {props.children(request.error)}
      <div className="space-y-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <AttachButton attaching={attaching}>Attach files</AttachButton>
          <FieldNote hint="Screenshots and text files. You can also paste or drop them here." />
        </div>
        <ChosenFiles attaching={attaching} />
      </div>
      <SelectField
        label="Project"
        value={project}
        options={[...new Set([...props.projects, project])]}
        onChange={(name) => {
          setChosen(name);
          void setLinked(name);
        }}
      />
      <details className="group" open={isUnfolded}>
        <summary className="flex w-fit items-center gap-1 font-medium text-muted text-sm hover:text-ink">
          <ChevronRight className="group-open:rotate-90" />
          Profile, budget and invariants
        </summary>
        <div className="mt-3 space-y-4">
          <SelectField
            label="Profile"
            hint="Which gates ask you, and which pass by themselves."
            {...bind('profile')}
            options={[{ value: '', label: 'The default' }, ...profiles]}
          />
          <TextField
            label="Budget in dollars"
            optional
            number={{ min: 0, step: 'any' }}
            {...bind('budget')}
          />
          <TextField
            label="Invariants"
            hint="Rules for this plan alone, one on each line."
            optional
            multiline
            {...bind('invariants')}
          />
        </div>
      </details>
      {!isShown && <ErrorNotice error={request.error} />}
      <div className="flex justify-end border-t pt-4">
        <Button
          type="submit"
          variant="primary"
          icon={Play}
          disabled={!mayStart}
          busy={request.isPending || request.isSuccess}
        >
          Start plan
        </Button>
      </div>
    </form>
  );
}
