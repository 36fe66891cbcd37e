import {
  type BlameRange,
  type BlameView,
  blame,
  type Checkpoint,
  CoppiceError,
  type FileVersion,
  MAX_DIFF_BYTES,
  Memo,
  netChanges,
  type Plan,
  type TextSource,
  textsFrom,
} from '@coppice/core';
import { type Db, findPlan, loadBlobs, loadMoves, loadShownChain } from '@coppice/db';

interface Write {
  /** Its place in the chain. */
  order: number;
  step: string;
  path: string;
  old: FileVersion | null;
  new: FileVersion | null;
}

/** A file in the base, and as each step in turn left it. */
interface FileHistory {
  base: FileVersion | null;
  versions: { step: string; version: FileVersion | null }[];
}

/** Each author is a step's key. */
type Ranges = BlameRange<string>[];

/** What each step of a chain wrote to each file. */
export class Writes {
  private readonly byPath = new Map<string, Write[]>();

  constructor(chain: readonly Checkpoint[]) {
    for (const [order, { step, changes }] of chain.entries()) {
      for (const change of changes) {
        const writes = this.byPath.get(change.path) ?? [];
        writes.push({ ...change, order, step: step ?? '' });
        this.byPath.set(change.path, writes);
      }
    }
  }

  private to(path: string, oldPath = path): Write[] {
    return [...new Set([oldPath, path])]
      .flatMap((it) => this.byPath.get(it) ?? [])
      .sort((a, b) => a.order - b.order);
  }

  steps(path: string, oldPath?: string): string[] {
    return [...new Set(this.to(path, oldPath).map(({ step }) => step))];
  }

  /** A file that moved is followed from its old path, so the move itself writes no line. */
  history(path: string, oldPath = path): FileHistory {
    const base = this.byPath.get(oldPath)?.[0]?.old ?? null;
    const present = new Map([[oldPath, base]]);
    const versions: FileHistory['versions'] = [];
    for (const write of this.to(path, oldPath)) {
      present.set(write.path, write.new);
      const version = present.get(path) ?? present.get(oldPath) ?? null;
      if (!version && oldPath !== path) continue;
      if (versions.at(-1)?.step === write.step) versions.pop();
      versions.push({ step: write.step, version });
    }
    return { base, versions };
  }
}

async function loadVersions(db: Db, histories: FileHistory[]): Promise<TextSource> {
  const hashes = histories
    .flatMap(({ base, versions }) => [base, ...versions.map(({ version }) => version)])
    .flatMap((version) => version?.hash ?? []);
  return textsFrom(await loadBlobs(db, hashes, MAX_DIFF_BYTES));
}

interface FileTrace {
  texts: { old: string; new: string };
  ranges: Ranges;
}

function trace({ base, versions }: FileHistory, read: TextSource): FileTrace {
  const textOf = (version: FileVersion | null): string => {
    const readable = version && read(version);
    return readable && 'text' in readable ? readable.text : '';
  };
  const old = textOf(base);
  const edits = versions.map(({ step, version }) => ({ text: textOf(version), author: step }));
  return { texts: { old, new: edits.at(-1)?.text ?? old }, ranges: blame(old, edits) };
}

/** As with the diffs of files, a key holds the hashes of all that its value is made from. */
const recent = new Memo<Ranges>(2_000_000);
const RANGE_SIZE = 50;

export async function blameFiles(db: Db, histories: FileHistory[]): Promise<Ranges[]> {
  const keys = histories.map((history) => JSON.stringify(history));
  const known = keys.map((key) => recent.find(key));
  const read = await loadVersions(
    db,
    histories.filter((_, index) => !known[index]),
  );
  return histories.map((history, index) => {
    if (known[index]) return known[index];
    const { ranges } = trace(history, read);
    return recent.keep(keys[index] ?? '', ranges, RANGE_SIZE * ranges.length);
  });
}

/** Undefined for a file that no step of the plan has touched. */
export async function traceFile(db: Db, plan: Plan, path: string): Promise<FileTrace | undefined> {
  const chain = await loadShownChain(db, plan);
  const shown = (await loadMoves(db, netChanges(chain))).find((it) => it.path === path);
  const history = new Writes(chain).history(path, shown?.moved?.from);
  if (history.versions.length === 0) return undefined;
  return trace(history, await loadVersions(db, [history]));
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
