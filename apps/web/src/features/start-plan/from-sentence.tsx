import { isIssueUrl, takesTasks } from '@coppice/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { both, useDraft, useDraftFields } from '@/api/drafts';
import { useDefinitions } from '@/features/definitions/definition-queries';
import { Checkbox, TextField } from '@/ui/field';
import { linesOf } from '@/ui/format';
import { StartForm } from './start-form';

export function FromSentence({ projects }: { projects: string[] }): ReactNode {
  const api = useApi();
  const models = useDefinitions('actor').data?.filter(takesTasks);
  const [intent, setIntent, forgetIntent] = useDraft('new-plan', '');
  const { fields, edit, bind, forget } = useDraftFields('new-plan:sentence', {
    actor: '',
    checks: '',
    readOnly: false,
  });
  const { actor, checks, readOnly } = fields;
  return (
    <div className="max-w-2xl">
      <StartForm
        projects={projects}
        onStarted={both(forgetIntent, forget)}
        start={(options) =>
          api.plans.do.call({
            ...options,
            ...(isIssueUrl(intent) ? { issue: intent.trim() } : { intent }),
            actor: actor.trim() || undefined,
            checks: linesOf(checks),
            read_only: readOnly,
          })
        }
      >
        {() => (
          <>
            <TextField
              label="What should be done?"
              hint="Or paste the address of an issue, to start from it and its discussion."
              placeholder="Raise test coverage of the cart to 85%"
              required
              multiline
              value={intent}
              onChange={setIntent}
            />
            <TextField
              label="Actor"
              hint="One of your models or agents, or a name such as anthropic/MODEL. Empty means the default."
              optional
              suggestions={models?.map((model) => model.name)}
              {...bind('actor')}
            />
            <TextField
              label="Checks"
              hint="Commands that must pass besides the project's own, one on each line."
              optional
              multiline
              code
              {...bind('checks')}
            />
            <Checkbox
              label="Read only"
              hint="Change nothing, and end with a report."
              checked={readOnly}
              onChange={(on) => edit({ readOnly: on })}
            />
          </>
        )}
      </StartForm>
    </div>
  );
}
