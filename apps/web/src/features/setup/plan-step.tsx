import { Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Button, ButtonLink } from '@/ui/button';
import { TextField } from '@/ui/field';
import { ErrorNotice, Notice } from '@/ui/notice';
import type { SavedProject } from './progress';
import { StepButtons, StepForm } from './step';

export function PlanStep({ actor, project }: { actor: string; project: SavedProject }): ReactNode {
  const router = useRouter();
  const [intent, setIntent, forgetIntent] = useDraft('setup:intent', '');
  const start = useRequest(
    useApi().plans.do.mutationOptions({
      onSuccess(plan) {
        forgetIntent();
        if (plan.warnings.length === 0) router.push(`/plans/${plan.plan_id}`);
      },
    }),
  );
  if (start.data) {
    const { plan_id, warnings } = start.data;
    const open = <ButtonLink href={`/plans/${plan_id}`}>Open the plan</ButtonLink>;
    return (
      <Notice tone={warnings.length > 0 ? 'warn' : 'ok'} role="alert" action={open}>
        {['The plan has started.', ...warnings].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Notice>
    );
  }
  return (
    <StepForm onSubmit={() => start.mutate({ intent, project: project.name })}>
      <TextField
        label="What should be done?"
        hint={`${actor} works on a copy of ${project.name}. The repository changes only at Apply.`}
        placeholder="Reject carts with a negative quantity"
        required
        multiline
        value={intent}
        onChange={setIntent}
      />
      <ErrorNotice error={start.error} />
      <StepButtons>
        <Button type="submit" variant="primary" icon={Play} busy={start.isPending}>
          Start plan
        </Button>
      </StepButtons>
    </StepForm>
  );
}
