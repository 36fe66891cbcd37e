import {
  type BlameRange,
  type BlameView,
  between,
  blame,
  type Change,
  CoppiceError,
  changesetHash,
  type DatabaseReview,
  type DiffView,
  diffChanges,
  netChanges,
  type Plan,
  resourceAt,
  targetOf,
} from '@coppice/core';
import {
  type Db,
  findCheckpoint,
  findPlan,
  loadBlobs,
  loadChangeset,
  loadOwnChain,
  loadPlan,
  loadShownChain,
  loadTexts,
} from '@coppice/db';

async function headAt(db: Db, plan: Plan, checkpoint: string): Promise<string> {
  return (await findCheckpoint(db, plan, checkpoint)).id;
}

async function databaseReviews(
  db: Db,
  { checks: { checked } }: Plan,
  hash: string,
): Promise<DatabaseReview[]> {
  if (checked?.hash !== hash || !checked.databases) return [];
  const [stored] = (await loadBlobs(db, [checked.databases])).values();
  return JSON.parse(String(stored));
}

/** Only a variant, since the caller may not see every plan. */
async function changesOfVariant(db: Db, plan: Plan, reference: string): Promise<Change[]> {
  const [id, another] = plan.links.variants.filter((it) => it.endsWith(reference.toUpperCase()));
  if (!id || another)
    throw new CoppiceError('not_found', `"${reference}" names no one variant of this plan.`);
  return netChanges(await loadShownChain(db, await loadPlan(db, id)));
}

async function changesToLeaveOut(
  db: Db,
  plan: Plan,
  { since, against }: { since?: string; against?: string },
): Promise<Change[]> {
  if (since && against)
    throw new CoppiceError('invalid', 'Compare with a checkpoint or with a variant, not both.');
  if (against) return changesOfVariant(db, plan, against);
  return since ? loadChangeset(db, plan, await headAt(db, plan, since)) : [];
}

export async function readDiff(
  db: Db,
  input: { plan: string; at?: string; since?: string; against?: string; whole?: boolean },
): Promise<DiffView> {
  const plan = await findPlan(db, input.plan);
  const chain =
    input.at === undefined
      ? await loadShownChain(db, plan)
      : await loadOwnChain(db, plan, await headAt(db, plan, input.at));
  const changeset = netChanges(chain);
  const changes = between(await changesToLeaveOut(db, plan, input), changeset);

  const writers = new Map<string, Set<string>>();
  for (const { step, changes: made } of chain) {
    for (const { path } of made)
      writers.set(path, (writers.get(path) ?? new Set()).add(step ?? ''));
  }
  const files = diffChanges(changes, await loadTexts(db, changes)).map((file) => ({
    ...file,
    resource: resourceAt(plan.spec.project, file.path)?.name ?? '',
    steps: [...(writers.get(file.path) ?? [])],
  }));
  const hash = changesetHash(targetOf(plan.spec), changeset);
  const patch = input.whole === false ? '' : files.map((file) => file.patch).join('');
  return { hash, files, databases: await databaseReviews(db, plan, hash), patch };
}

interface FileTrace {
  texts: { old: string; new: string };
  /** Each author is a step's key. */
  ranges: BlameRange<string>[];
}

/** Undefined for a file that no step of the plan has touched. */
export async function traceFile(db: Db, plan: Plan, path: string): Promise<FileTrace | undefined> {
  const edits = (await loadShownChain(db, plan)).flatMap(({ step, changes }) =>
    changes
      .filter((change) => change.path === path)
      .map((change) => ({ change, step: step ?? '' })),
  );
  const [first] = edits;
  if (!first) return undefined;

  const read = await loadTexts(
    db,
    edits.map(({ change }) => change),
  );
  const textOf = (version: Change['new']): string => {
    const readable = version && read(version);
    return readable && 'text' in readable ? readable.text : '';
  };
  const old = textOf(first.change.old);
  const versions = edits.map(({ change, step }) => ({ text: textOf(change.new), author: step }));
  return { texts: { old, new: versions.at(-1)?.text ?? old }, ranges: blame(old, versions) };
}

export async function readBlame(
  db: Db,
  { plan: reference, path }: { plan: string; path: string },
): Promise<BlameView> {
  const plan = await findPlan(db, reference);
  const { ranges } = (await traceFile(db, plan, path)) ?? {};
  if (!ranges) throw new CoppiceError('not_found', `The plan does not change ${path}.`);
  const decisionOf = (key: string): string =>
    plan.steps.find((step) => step.key === key)?.decisionId ?? '';
  return {
    path,
    ranges: ranges.map(({ author, ...range }) => ({
      ...range,
      step: author,
      decision_id: decisionOf(author),
    })),
  };
}
