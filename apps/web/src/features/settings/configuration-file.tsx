import { useMutation, useQuery } from '@tanstack/react-query';
import { FileCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { problemsOf } from '@/api/refusal';
import { SourceEditor } from '@/features/definitions/source-editor';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';

function Editor({ onClose }: { onClose: () => void }): ReactNode {
  const { configuration } = useApi();
  const query = useQuery(configuration.export.queryOptions());
  const request = useMutation(configuration.import.mutationOptions({ onSuccess: onClose }));
  const [typed, setTyped] = useState<string>();
  return (
    <FormDialog
      title="Settings and global invariants"
      confirm="Replace all"
      disabled={typed === undefined}
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ source: typed ?? '' })}
    >
      <Loaded query={query}>
        {({ source }) => (
          <SourceEditor
            source={typed ?? source}
            fileName="configuration.yaml"
            problems={problemsOf(request.error)}
            onChange={setTyped}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}

export function ConfigurationFile(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileCode} onClick={() => setOpen(true)}>
        Edit as YAML
      </Button>
      {isOpen && <Editor onClose={() => setOpen(false)} />}
    </>
  );
}
