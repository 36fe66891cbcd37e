import { clip, listSome } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import { pathsOf } from '@coppice/core/content';
import { takesTasks } from '@coppice/core/definitions';
import type { Entry, PatchInputs } from '@coppice/core/plan';
import type { Fitted } from '../reuse/merge-changes';
import { fitChanges } from '../reuse/merge-changes';
import type { Stop } from '../run/outcome';
import type { RunIo } from '../run/run-io';
import type { StepEnding, StepRunner, StepSetting } from './step-runner';

const HAND_OVER =
  'Earlier work of this plan has landed, and is now being changed. Most of the change is in place. Other people have since changed the parts below. Make the change there too, and keep what they did.';

/** Every file is named, however many share the room. */
function listMisfits({ conflicts, refused }: Fitted, room: number): string[] {
  const share = Math.max(Math.floor(room / conflicts.length), 100);
  return [
    ...refused.map(({ path, why }) => `${path} cannot be changed: ${why}`),
    ...conflicts.map(
      ({ path, lines }) => `The same part of ${path} has changed under it:\n${clip(lines, share)}`,
    ),
  ];
}

type Settled = Pick<StepEnding, 'incomplete' | 'leftOver'> & { fitted: Fitted };

/** A person chooses for a hand edit, and no model does. The rest of a carry goes to the plan's actor, if it has one. */
async function settle(
  { changes, isCarry }: PatchInputs,
  { key, limits, actor }: StepSetting,
  { log, workspace, inbox }: RunIo,
): Promise<Settled | Stop> {
  const io = { workspace, loadContents: (hashes: string[]) => log.loadContents(hashes) };
  const fitted = await fitChanges(changes, limits, io);
  const { conflicts, refused } = fitted;
  if (conflicts.length + refused.length === 0) return { fitted };
  if (isCarry && takesTasks(actor) && refused.length === 0)
    return { fitted, leftOver: [HAND_OVER, ...listMisfits(fitted, 20_000)].join('\n\n') };

  const noun = isCarry ? 'the change' : 'the hand edit';
  const [keep, drop] = [`Use ${noun} there`, `Leave ${noun} out there`];
  const opening = `Part of ${noun} "${key}" does not fit. The rest of it does. Answer with one of the options. To keep both sides, edit the file afterwards.`;
  const reason = clip([opening, ...listMisfits(fitted, 9000)].join('\n\n'), 50_000);
  const hash = log.nameCall(reason);
  const options = conflicts.length > 0 ? [keep, drop] : [drop];
  const answer = inbox.replyTo(hash)?.text?.trim().toLowerCase();
  const chosen = options.find(
    (option, at) => answer === option.toLowerCase() || answer === String(at + 1),
  );
  if (!chosen) return { kind: 'waiting', wait: { for: 'answer', hash, reason, options } };
  const final = chosen === keep ? await fitChanges(changes, limits, io, 'recorded') : fitted;
  const left = [...final.refused, ...(chosen === drop ? conflicts : [])].map(({ path }) => path);
  return {
    fitted: final,
    incomplete: left.length > 0 ? `Part of it was left out, in ${listSome(left)}.` : undefined,
  };
}

/** Puts changes in place that were made on other files: a person's edit, or a change of landed work. */
export const patchRunner: StepRunner<PatchInputs> = {
  async run(inputs, setting, io) {
    const settled = await settle(inputs, setting, io);
    if ('kind' in settled) return settled;
    const {
      fitted: { edit },
      ...rest
    } = settled;
    await io.workspace.write(edit);
    const observed = pathsOf(inputs.changes).map((path): Observation => ({ kind: 'file', path }));
    const entry: Entry = {
      kind: 'event',
      type: 'edit_made',
      message: `Put ${inputs.isCarry ? 'the change' : 'the hand edit'} in place: ${listSome(pathsOf(edit.changes)) || 'it changes nothing'}`,
    };
    return {
      kind: 'done',
      ending: { summary: inputs.summary, ...rest, last: { entry, observed, edit } },
    };
  },
};
