import { clip, firstLine, listSome } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { combine, hashesOf, hashPatch, sameVersion, textsFrom } from '@coppice/core/content';
import type { Choice } from '@coppice/core/decisions';
import type { Amendment, InstructionInputs, Run } from '@coppice/core/plan';
import { asHeard } from '@coppice/core/plan';
import { areInputsSame, changedNeeds } from '@coppice/core/reuse';
import { sections } from '../actors/briefs/sections';
import { stepSections } from '../actors/briefs/step';
import { describeEdit } from './patches';
import type { Replayed, ReplayIo } from './replayed';

function choicesIn({ follows, step, corrections }: InstructionInputs): Choice[] {
  return [...follows.map(asHeard), step, ...corrections];
}

function describeChoices(then: InstructionInputs, now: InstructionInputs): string[] {
  const before = new Map(choicesIn(then).map((it) => [it.key, it]));
  const after = choicesIn(now);
  const dropped = [...before.keys()].filter((key) => !after.some((it) => it.key === key));
  const changed = after.flatMap(({ key, chosen_option: chosen, correction_reason: guidance }) => {
    const old = before.get(key);
    const was = old?.chosen_option ?? now.corrections.find((it) => it.key === key)?.was;
    const said = guidance?.replace(old?.correction_reason ?? '', '').trim();
    return [
      !was && `"${key}" is new in your brief.`,
      was && was !== chosen && `"${key}" was decided as: ${was}\nIt is now: ${chosen}`,
      old &&
        said &&
        said !== chosen &&
        `A reviewer has corrected "${key}"${old.correction_reason ? `, and now adds: ${clip(said, 600)}` : ', as your brief says.'}`,
    ].filter((line): line is string => Boolean(line));
  });
  return [...changed, ...dropped.map((key) => `The step no longer follows "${key}".`)];
}

/** How a step's brief has changed, apart from what other steps say of their work. */
function describeInputs(then: Run['inputs'], now: InstructionInputs): string[] {
  if (then.kind !== 'instructions') {
    return areInputsSame(then, now)
      ? []
      : ['Your brief has changed. Hold your work against it, and against any correction in it.'];
  }
  const lines = (inputs: InstructionInputs): string[] => {
    const rest = {
      ...inputs,
      earlier: [],
      follows: [],
      corrections: [],
      step: now.step,
      instructions: '',
    };
    return sections(...stepSections(rest))
      .split('\n')
      .filter(Boolean);
  };
  const [before, after] = [lines(then), lines(now)];
  const quote = (own: string[], other: string[], limit: number): string =>
    own
      .filter((line) => !other.includes(line))
      .map((line) => `> ${firstLine(line, limit)}`)
      .join('\n');
  // The new lines are in the brief, so their beginnings are enough.
  const [removed, added] = [quote(before, after, 2000), quote(after, before, 300)];
  return [
    ...describeChoices(then, now),
    then.instructions === now.instructions ? '' : "The step's instructions have been rewritten.",
    removed && `Your brief no longer says:\n${removed}`,
    added && `New in your brief:\n${added}`,
  ].filter(Boolean);
}

export interface AmendIo extends Pick<ReplayIo, 'loadContents'> {
  /** The paths that a step has changed, now or when the earlier run saw its work. */
  pathsOfStep(key: string): Promise<string[]>;
  /** How some files differ between the earlier run's base and the new one, as a patch. */
  diffBases(paths: readonly string[]): Promise<string>;
}

const TEST_FILE = /(^|\/)(tests?|__tests__|specs?)\/|[._](test|spec)\.\w+$|(^|\/)test_[^/]*$/;

/** The files in which a change now has other lines around it. Text that merges cleanly can still land in the wrong place. */
async function findMoved(
  then: readonly Change[],
  now: readonly Change[],
  { loadContents }: AmendIo,
): Promise<string[]> {
  const before = new Map(then.map((change) => [change.path, change]));
  const pairs = now.flatMap((change) => {
    const earlier = before.get(change.path);
    return earlier && !sameVersion(earlier.old, change.old) ? [[earlier, change] as const] : [];
  });
  const texts = textsFrom(await loadContents(hashesOf(pairs.flat())));
  const surroundings = (change: Change): string =>
    hashPatch([change], texts, { withContext: true });
  return pairs
    .filter(([earlier, change]) => surroundings(earlier) !== surroundings(change))
    .map(([{ path }]) => path);
}

/** What the actor must be told to bring its earlier work up to date. */
export async function describeAmendment(
  run: Pick<Run, 'inputs' | 'summary' | 'changes'>,
  inputs: InstructionInputs,
  { script, changedFiles, changedResults, lostChanges }: Replayed,
  io: AmendIo,
): Promise<Omit<Amendment, 'choices'>> {
  const changes = combine(script.flatMap((step) => step.changes));
  const needs = areInputsSame(run.inputs, inputs) ? [] : changedNeeds(run.inputs, inputs);
  const ofNeeds = await Promise.all(needs.map(({ key }) => io.pathsOfStep(key)));
  const moved = await findMoved(run.changes, changes, io);
  // How a needed step tests itself is seldom of use, and is often the longer part of its work.
  const tests = [...new Set(ofNeeds.flat())].filter(
    (path) => TEST_FILE.test(path) && !changedFiles.includes(path),
  );
  const paths = [
    ...new Set([
      ...changedFiles,
      ...moved,
      ...ofNeeds.flat().filter((path) => !tests.includes(path)),
    ]),
  ].sort();
  const diff = paths.length > 0 ? await io.diffBases(paths) : '';
  const names = listSome(needs.map(({ key }) => `"${key}"`));
  return {
    summary: run.summary,
    patch: describeEdit({ changes, contents: await io.loadContents(hashesOf(changes)) }),
    differences: [
      ...describeInputs(run.inputs, inputs),
      names &&
        `The work of ${names}, which this step needs, has changed.${tests.length > 0 ? ` Its tests are not shown: ${listSome(tests)}.` : ''}`,
      moved.length > 0 &&
        `Lines next to your changes to ${listSome(moved)} have changed. Check in your patch that each change still stands in the right place.`,
      ...lostChanges,
      diff
        ? `Files have changed under you, apart from your own changes:\n${diff}`
        : changedFiles.length > 0 && `These may have changed: ${listSome(changedFiles, 20)}.`,
      ...changedResults,
    ].filter((paragraph): paragraph is string => Boolean(paragraph)),
  };
}
