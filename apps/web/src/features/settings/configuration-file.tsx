import { useQuery } from '@tanstack/react-query';
import { FileCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IfMay } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraftFields } from '@/api/drafts';
import { problemsOf } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { SourceEditor } from '@/features/definitions/source-editor';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';

const BLANK: { typed?: { source: string; if_version: string }; reason: string } = { reason: '' };

function Editor({ onClose }: { onClose: () => void }): ReactNode {
  const { configuration } = useApi();
  const query = useQuery(configuration.export.queryOptions());
  const { fields, edit, bind, forget } = useDraftFields('configuration', BLANK);
  const { typed, reason } = fields;
  const request = useRequest(
    configuration.import.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  return (
    <FormDialog
      title="Settings and global invariants"
      confirm="Replace all"
      disabled={typed === undefined}
      request={request}
      onClose={onClose}
      onSubmit={() => typed && request.mutate({ ...typed, reason })}
    >
      <Loaded query={query}>
        {({ source, version }) => (
          <SourceEditor
            source={typed?.source ?? source}
            fileName="configuration.yaml"
            problems={problemsOf(request.error)}
            onChange={(text) =>
              edit({ typed: { source: text, if_version: typed?.if_version ?? version } })
            }
          />
        )}
      </Loaded>
      <ReasonField {...bind('reason')} />
      {typed && <Button onClick={forget}>Discard my edits</Button>}
    </FormDialog>
  );
}

export function ConfigurationFile(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <IfMay permission="manage_settings">
      <Button icon={FileCode} onClick={() => setOpen(true)}>
        Edit as YAML
      </Button>
      {isOpen && <Editor onClose={() => setOpen(false)} />}
    </IfMay>
  );
}
