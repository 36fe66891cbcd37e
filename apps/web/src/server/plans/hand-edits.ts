import { isUtf8 } from 'node:buffer';
import type {
  ApiInputs,
  ApiOutputs,
  Change,
  FileMode,
  FileVersion,
  LineAnchor,
  Person,
  Plan,
  PlanView,
  ShownChange,
} from '@coppice/core';
import {
  CoppiceError,
  combine,
  dropHunk,
  findSuggestion,
  fingerprintOf,
  invert,
  linesIn,
  listSome,
  MAX_DIFF_BYTES,
  may,
  pathsOf,
  replaceAllLines,
  replaceLines,
  suggest,
  toTyped,
} from '@coppice/core';
import type { Db } from '@coppice/db';
import {
  findComment,
  findPlan,
  loadBlobs,
  loadChangeset,
  loadMoves,
  markResolved,
  noteDiscussion,
  transact,
} from '@coppice/db';
import { Anchors } from '../review/anchors';
import { lockDiscussion } from '../review/discussion';
import type { Context } from '../routes/route';
import { decideAs } from './decide-as';
import { personOf, viewPlan } from './move';
import { NewContents } from './stored-contents';

type Inputs = ApiInputs['plans'];

interface HandEdit {
  suggestedBy?: Person;
  changes: Change[];
  summary: string;
}

/** `make` sees the plan under its lock, so the edit is about the content that it is added to. */
async function addEdit(
  context: Context,
  reference: string,
  make: (db: Db, plan: Plan, contents: NewContents) => Promise<HandEdit>,
): Promise<PlanView> {
  const { caller } = context;
  const { id } = await findPlan(context.db, reference);
  const edited = await transact(context.store, id, async (transition) => {
    const { db } = transition;
    const contents = new NewContents();
    const { changes, summary, suggestedBy } = await make(db, await transition.load(id), contents);
    await decideAs(transition, caller, id, {
      type: 'edit',
      by: personOf(context),
      changes: combine(changes),
      summary,
      isApproved: may(caller, 'approve'),
      suggestedBy,
    });
    await contents.save(db);
    return transition.load(id);
  });
  return viewPlan(context, edited);
}

export function pushEdits(
  context: Context,
  { plan, files, message }: Inputs['push'],
): Promise<PlanView> {
  return addEdit(context, plan, async (_db, _plan, contents) => {
    const store = (file: { mode: FileMode; content: string } | null): FileVersion | null =>
      file && { mode: file.mode, hash: contents.add(Buffer.from(file.content, 'base64')) };
    const changes = files.map((file) => ({
      path: file.path,
      old: store(file.old),
      new: store(file.new),
    }));
    return { changes, summary: message || `Edit ${listSome(pathsOf(changes), 3)} by hand` };
  });
}

/** A file that moved is one change with both its sides, unless `seen` is of just one of them. */
async function findChange(db: Db, plan: Plan, path: string, seen?: string): Promise<ShownChange> {
  const changes = await loadChangeset(db, plan);
  const readings = [...(await loadMoves(db, changes)), ...changes].filter((it) => it.path === path);
  const change = readings.find((it) => fingerprintOf(it) === seen) ?? readings[0];
  if (seen !== undefined && seen !== (change && fingerprintOf(change)))
    throw new CoppiceError(
      'conflict',
      `${path} has changed since you looked. Nothing was changed. Look at it again.`,
    );
  if (!change)
    throw new CoppiceError(
      'not_found',
      `The plan does not change ${path}.${suggest(path, pathsOf(changes))}`,
    );
  return change;
}

/** A file that is absent has no text. */
async function loadText(db: Db, path: string, version: FileVersion | null): Promise<string> {
  if (!version) return '';
  const bytes = (await loadBlobs(db, [version.hash], MAX_DIFF_BYTES)).get(version.hash);
  if (bytes && version.mode !== '120000' && isUtf8(bytes) && !bytes.includes(0))
    return bytes.toString();
  throw new CoppiceError(
    'invalid',
    `${path} is ${bytes ? 'not a text file in UTF-8' : 'too large'}, so it can be edited only in a checkout.`,
  );
}

function withText(
  { path, old, new: present }: Change,
  text: string,
  contents: NewContents,
): Change {
  const mode = (present ?? old)?.mode ?? '100644';
  return { path, old: present, new: { mode, hash: contents.add(Buffer.from(text)) } };
}

export async function readFile(
  db: Db,
  { plan, path }: Inputs['file'],
): Promise<ApiOutputs['plans']['file']> {
  const change = await findChange(db, await findPlan(db, plan), path);
  return {
    path,
    fingerprint: fingerprintOf(change),
    text: toTyped(await loadText(db, path, change.new)),
  };
}

export function editFile(
  context: Context,
  { plan: reference, path, fingerprint, text, message }: Inputs['edit'],
): Promise<PlanView> {
  return addEdit(context, reference, async (db, plan, contents) => {
    const change = await findChange(db, plan, path, fingerprint);
    const edited = replaceAllLines(await loadText(db, path, change.new), text);
    return {
      changes: [withText(change, edited, contents)],
      summary: message || `Edit ${path} by hand`,
    };
  });
}

/** A file that was moved is shown as one, so taking it back restores its old path too. */
async function dropFile(
  db: Db,
  plan: Plan,
  { path, fingerprint }: Inputs['drop'],
): Promise<Change[]> {
  const { moved } = await findChange(db, plan, path, fingerprint);
  const changes = await loadChangeset(db, plan);
  return invert(changes.filter((it) => it.path === path || it.path === moved?.from));
}

export function dropChange(context: Context, input: Inputs['drop']): Promise<PlanView> {
  const { path, fingerprint, hunk } = input;
  return addEdit(context, input.plan, async (db, plan, contents) => {
    const change = hunk === undefined ? undefined : await findChange(db, plan, path, fingerprint);
    if (!change?.old || !change.new)
      return { changes: await dropFile(db, plan, input), summary: `Leave ${path} as it was` };
    const text = dropHunk(
      await loadText(db, path, change.old),
      await loadText(db, path, change.new),
      hunk ?? 0,
    );
    if (text === undefined)
      throw new CoppiceError('not_found', `The diff of ${path} has no hunk ${hunk}.`);
    return {
      changes: [withText(change, text, contents)],
      summary: `Leave part of ${path} as it was`,
    };
  });
}

export function applySuggestion(
  context: Context,
  input: Inputs['applySuggestion'],
): Promise<PlanView> {
  return addEdit(context, input.plan, async (db, plan, contents) => {
    await lockDiscussion(db, plan);
    const { thread, comment } = await findComment(db, plan, input.comment);
    if ((input.version ?? comment.version) !== comment.version)
      throw new CoppiceError(
        'conflict',
        'The comment was edited after you read it. Read it again.',
      );
    const suggestion = findSuggestion(comment.body);
    if (
      !suggestion ||
      thread.planId !== plan.id ||
      thread.anchor.kind !== 'line' ||
      thread.anchor.side === 'old'
    )
      throw new CoppiceError(
        'invalid',
        "That comment suggests nothing for a line of this plan's result.",
      );
    if (thread.resolved)
      throw new CoppiceError(
        'conflict',
        'That thread is resolved. Reopen it to apply its suggestion.',
      );

    const { path, line, blob } = thread.anchor;
    const change = await findChange(db, plan, path);
    // It is made on the file as its author saw it, and merged like any other edit.
    const seen = { ...change, new: { mode: change.new?.mode ?? '100644', hash: blob } };
    const before = await loadText(db, path, seen.new);
    const [first, last] = [line - suggestion.above, line + suggestion.below];
    if (first < 1 || last > linesIn(before).length)
      throw new CoppiceError('invalid', `The suggestion reaches past the lines of ${path}.`);
    // A reply was written to today's file, and the page shows that.
    const now = (await new Anchors(db).locate(plan.id, thread.anchor)) as LineAnchor | undefined;
    const present = linesIn(await loadText(db, path, change.new));
    const covered =
      now &&
      present.slice(Math.max(now.line - suggestion.above - 1, 0), now.line + suggestion.below);
    if (
      covered?.join('\n') !==
      linesIn(before)
        .slice(first - 1, last)
        .join('\n')
    )
      throw new CoppiceError(
        'conflict',
        'The lines that this suggestion replaces have changed since its thread began. Suggest it again on what is there now.',
      );
    await markResolved(db, thread.id, context.caller.name);
    await noteDiscussion(db, plan);
    return {
      changes: [withText(seen, replaceLines(before, first, last, suggestion.lines), contents)],
      summary: `Apply ${comment.author.name}'s suggestion in ${path}`,
      suggestedBy: comment.by_actor ? undefined : comment.author,
    };
  });
}
