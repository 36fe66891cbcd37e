import {
  type ApiInputs,
  between,
  type Change,
  CoppiceError,
  changesetHash,
  combine,
  type DatabaseReview,
  type DiffView,
  type FileDiff,
  fingerprintOf,
  generatedKind,
  hashPatch,
  netChanges,
  type Plan,
  resourceAt,
  sameVersion,
  targetOf,
} from '@coppice/core';
import {
  type Db,
  findCheckpoint,
  findPlan,
  loadBlobs,
  loadChangeset,
  loadMoves,
  loadOwnChain,
  loadPlan,
  loadShownChain,
  loadTexts,
} from '@coppice/db';
import { blameFiles, Writes } from './authorship';
import { loadFileDiffs } from './file-diffs';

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

/**
 * As `between`, where the base may have moved. A file that someone else has changed meanwhile is
 * left out if the plan does the same to it as before, and is shown with all of its diff if not.
 */
async function ownChangesBetween(db: Db, from: Change[], to: Change[]): Promise<Change[]> {
  const before = new Map(from.map((change) => [change.path, change]));
  const rebased = to.flatMap((now) => {
    const then = before.get(now.path);
    return then && !sameVersion(then.old, now.old) ? [[then, now] as const] : [];
  });
  const read = await loadTexts(db, rebased.flat());
  const linesOf = (change: Change): string => hashPatch([change], read, { withContext: true });
  const paths = new Set(rebased.map(([{ path }]) => path));
  return combine([
    ...between(from, to).filter(({ path }) => !paths.has(path)),
    ...rebased.filter(([then, now]) => linesOf(then) !== linesOf(now)).map(([, now]) => now),
  ]);
}

/** The old side of a comparison is not the base, so only its new lines have authors. */
async function addAuthors(
  db: Db,
  files: FileDiff[],
  writes: Writes,
  oldPaths: ReadonlyMap<string, string | undefined>,
  isComparison: boolean,
): Promise<void> {
  const shared = files.filter(({ steps, omitted }) => steps.length > 1 && !omitted);
  const histories = shared.map(({ path }) => writes.history(path, oldPaths.get(path)));
  const blamed = await blameFiles(db, histories);
  for (const [index, file] of shared.entries()) {
    file.authors = blamed[index]
      ?.filter(({ side }) => side === 'new' || !isComparison)
      .map(({ author, ...range }) => ({ ...range, step: author }));
  }
}

export async function readDiff(db: Db, input: ApiInputs['plans']['diff']): Promise<DiffView> {
  const plan = await findPlan(db, input.plan);
  const chain =
    input.at === undefined
      ? await loadShownChain(db, plan)
      : await loadOwnChain(db, plan, await headAt(db, plan, input.at));
  const changeset = netChanges(chain);
  const earlier = await changesToLeaveOut(db, plan, input);
  const changes =
    input.own && input.since
      ? await ownChangesBetween(db, earlier, changeset)
      : between(earlier, changeset);

  const isComparison = Boolean(input.since || input.against);
  const whole = await loadMoves(db, changeset);
  const oldPaths = new Map(whole.map(({ path, moved }) => [path, moved?.from]));
  const fingerprints = new Map(isComparison ? whole.map((it) => [it.path, fingerprintOf(it)]) : []);
  const writes = new Writes(chain);
  const declared = new Set(plan.checks.checked?.generated);
  const diffs = await loadFileDiffs(db, isComparison ? await loadMoves(db, changes) : whole);
  const files = diffs.map(
    (file): FileDiff => ({
      ...file,
      resource: resourceAt(plan.spec.project, file.path)?.name ?? '',
      steps: writes.steps(file.path, file.old_path),
      generated: generatedKind(file.path) ?? (declared.has(file.path) ? 'generated' : null),
      whole_fingerprint: fingerprints.get(file.path),
    }),
  );
  if (input.blame) await addAuthors(db, files, writes, oldPaths, isComparison);
  const hash = changesetHash(targetOf(plan.spec), changeset);
  const patch = input.whole === false ? '' : files.map((file) => file.patch).join('');
  return { hash, files, databases: await databaseReviews(db, plan, hash), patch };
}
