import type { Decision } from '@coppice/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox, TextField } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Markdown } from '@/ui/markdown';
import { ErrorNotice } from '@/ui/notice';
import type { Correction } from './correction';
import { PreviewSummary } from './preview-summary';

interface Props {
  decision: Decision;
  correction: Correction;
}

/** The choice and its alternatives. Picking another one starts a correction. */
export function Choices(props: Props): ReactNode {
  const { chosen_option, alternatives_considered } = props.decision;
  const { choice, choose, isAllowed } = props.correction;
  const options = [
    ...new Set([chosen_option, ...alternatives_considered, choice ?? chosen_option]),
  ];
  if (options.length === 1) {
    return (
      <div className="-mt-2 rounded-md border bg-canvas px-3 py-2 text-sm">
        <Markdown>{chosen_option}</Markdown>
      </div>
    );
  }
  return (
    <fieldset disabled={!isAllowed} className="card -mt-2 min-w-0 divide-y overflow-hidden text-sm">
      <legend className="sr-only">Options</legend>
      {options.map((option) => (
        <label
          key={option}
          className="flex items-start gap-2 px-3 py-1.5 has-enabled:cursor-pointer has-checked:bg-canvas has-checked:font-medium has-enabled:hover:bg-sunken"
        >
          <input
            type="radio"
            name="option"
            className="mt-1"
            checked={option === (choice ?? chosen_option)}
            onChange={() => choose(option === chosen_option ? null : option)}
          />
          <span className="wrap-anywhere flex-1">{option}</span>
          {option === chosen_option && (
            <span className="pt-0.5 font-normal text-muted text-xs">Chosen</span>
          )}
        </label>
      ))}
    </fieldset>
  );
}

export function CorrectionForm({ decision, correction }: Props): ReactNode {
  // A playbook's command follows no guidance, but the history keeps a reason for the correction.
  const isCommand = decision.work?.kind === 'command';
  const { draft, edit, preview, request, choice } = correction;
  return (
    <form
      id="correction"
      aria-label="Correction"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        correction.confirm();
      }}
    >
      {correction.isFollowUp && (
        <p className="text-sm">
          This work has landed. A new plan makes the correction, keeps what others have done since,
          and lands the difference.
        </p>
      )}
      <TextField
        label={isCommand ? 'Reason' : 'Guidance'}
        optional={isCommand || choice !== null}
        multiline
        placeholder={
          isCommand
            ? 'Pick another option above, and say why'
            : 'What should be done instead, and why'
        }
        value={draft.guidance}
        onChange={(guidance) => edit({ guidance })}
      />
      <ErrorNotice error={request.error} />
      <Loaded query={preview}>{(data) => <PreviewSummary preview={data} />}</Loaded>
      <details className="group">
        <summary className="caption flex w-fit items-center gap-1 hover:text-ink">
          <ChevronRight className="size-3.5 group-open:rotate-90" />
          How to correct
        </summary>
        <div className="mt-2 space-y-2">
          {draft.mode === 'revert' && !isCommand && (
            <Checkbox
              label="Start afresh"
              hint="The steps that carry this out drop their earlier work, and do not amend it."
              checked={draft.fresh}
              onChange={(fresh) => edit({ fresh })}
            />
          )}
          <Checkbox
            label="Add a step instead"
            hint="Keep all the work, and add one corrective step after it."
            checked={draft.mode === 'append'}
            onChange={(append) => edit({ mode: append ? 'append' : 'revert' })}
          />
          <Checkbox
            label="Strict"
            hint="Amend where it would merge, and count an outside agent's commands as having read every file."
            checked={draft.strict}
            onChange={(strict) => edit({ strict })}
          />
        </div>
      </details>
    </form>
  );
}
