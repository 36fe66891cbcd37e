import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { LinkedPlan } from '@/features/after-apply/linked-plans';
import { FactList } from '@/features/decisions/panel-parts';
import { FormDialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';

export function RollbackDialog(props: {
  plan: string;
  checkpoint: string;
  onClose: () => void;
}): ReactNode {
  const { onClose, ...input } = props;
  const { plans } = useApi();
  const preview = useQuery(plans.previewRollback.queryOptions({ input }));
  const request = useRequest(plans.rollback.mutationOptions({ onSuccess: onClose }));
  const asLink = (id: string): ReactNode => <LinkedPlan id={id} />;
  const asCode = (text: string): ReactNode => <code className="text-xs">{text}</code>;
  return (
    <FormDialog
      title="Roll back to this checkpoint?"
      confirm="Roll back"
      danger
      disabled={!preview.isSuccess}
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate(input)}
    >
      <p>
        Only the sandbox moves, and the plan then waits for you to resume it. The present version is
        saved, so you can restore it.
      </p>
      <Loaded query={preview}>
        {({ steps, restored, files, children, restored_children }) => (
          <>
            <FactList label="Steps that are undone" items={steps}>
              {asCode}
            </FactList>
            <FactList label="Steps that get their earlier work back" items={restored}>
              {asCode}
            </FactList>
            <FactList label="Files that change" items={files}>
              {asCode}
            </FactList>
            {files.length === 0 && <p>No file changes.</p>}
            <FactList label="Child plans that go back too" items={restored_children}>
              {asLink}
            </FactList>
            <FactList label="Child plans that are set aside" items={children}>
              {asLink}
            </FactList>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
