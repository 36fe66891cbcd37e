import { clip, listSome } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import { pathsOf } from '@coppice/core/content';
import type { Entry, PatchInputs } from '@coppice/core/plan';
import type { Fitted } from '../reuse/merge-changes';
import { fitChanges } from '../reuse/merge-changes';
import type { StepRunner } from './step-runner';

const KEEP_EDIT = 'Use the hand edit there';
const DROP_EDIT = 'Leave the hand edit out there';

function describeMisfits(key: string, { conflicts, refused }: Fitted): string {
  const parts = [
    ...refused.map(({ path, why }) => `${path} cannot be changed: ${why}`),
    ...conflicts.map(
      ({ path, lines }) => `The same part of ${path} has changed under it:\n${lines}`,
    ),
  ];
  return clip(
    [`Part of the hand edit "${key}" does not fit. The rest of it does.`, ...parts].join('\n\n'),
    10_000,
  );
}

/** Puts a person's edit in place. Where it does not fit, a person chooses, and no model does. */
export const patchRunner: StepRunner<PatchInputs> = {
  async run({ changes, summary }, { key, limits }, { log, workspace, inbox }) {
    const io = { workspace, loadContents: (hashes: string[]) => log.loadContents(hashes) };
    let fitted = await fitChanges(changes, limits, io);
    let incomplete: string | undefined;
    const { conflicts, refused } = fitted;
    if (conflicts.length + refused.length > 0) {
      const reason = describeMisfits(key, fitted);
      const hash = log.nameCall(reason);
      const options = conflicts.length > 0 ? [KEEP_EDIT, DROP_EDIT] : [DROP_EDIT];
      const answer = inbox.replyTo(hash)?.text?.trim().toLowerCase();
      const chosen = options.find(
        (option, at) => answer === option.toLowerCase() || answer === String(at + 1),
      );
      if (!chosen) return { kind: 'waiting', wait: { for: 'answer', hash, reason, options } };
      if (chosen === KEEP_EDIT) fitted = await fitChanges(changes, limits, io, 'recorded');
      const left = [...fitted.refused, ...(chosen === DROP_EDIT ? conflicts : [])].map(
        ({ path }) => path,
      );
      if (left.length > 0) incomplete = `Part of it was left out, in ${listSome(left)}.`;
    }
    const { edit } = fitted;
    await workspace.write(edit);
    const observed = pathsOf(changes).map((path): Observation => ({ kind: 'file', path }));
    const entry: Entry = {
      kind: 'event',
      type: 'edit_made',
      message: `Put the hand edit in place: ${listSome(pathsOf(edit.changes)) || 'it changes nothing'}`,
    };
    return { kind: 'done', ending: { summary, incomplete, last: { entry, observed, edit } } };
  },
};
