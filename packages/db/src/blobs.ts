import type { Change, ShownChange, TextSource } from '@coppice/core/content';
import {
  hashesOf,
  MAX_DIFF_BYTES,
  mayHaveMoved,
  pairMoves,
  textsFrom,
} from '@coppice/core/content';
import type { Sql } from './sql';
import { query } from './sql';
import type { Db } from './store';

/** File contents by their SHA-256. */
export type Contents = ReadonlyMap<string, Buffer>;

const BATCH_BYTES = 8 * 1024 * 1024;

/** Splits contents so that no one statement has to carry them all. */
export function inBatches(contents: Contents): Contents[] {
  const batches = [new Map<string, Buffer>()];
  let size = 0;
  // One order for all writers, or two that store the same contents could deadlock.
  for (const [hash, content] of [...contents].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (size > BATCH_BYTES) {
      batches.push(new Map());
      size = 0;
    }
    batches.at(-1)?.set(hash, content);
    size += content.length;
  }
  return batches;
}

const INSERT = `
  INSERT INTO blobs (hash, size, content)
  SELECT hash, length(content), content FROM unnest($1::text[], $2::bytea[]) AS file (hash, content)
  ON CONFLICT DO NOTHING`;

export async function saveBlobs(db: Db, contents: Contents): Promise<void> {
  for (const batch of inBatches(contents).filter(({ size }) => size > 0)) {
    await query(db, INSERT, [[...batch.keys()], [...batch.values()]]);
  }
}

/** For contents of which most are stored already, and need not be sent again. */
export async function saveMissingBlobs(db: Db, contents: Contents): Promise<void> {
  const rows = await query<{ hash: string }>(db, 'SELECT hash FROM blobs WHERE hash = ANY ($1)', [
    [...contents.keys()],
  ]);
  const stored = new Set(rows.map(({ hash }) => hash));
  await saveBlobs(db, new Map([...contents].filter(([hash]) => !stored.has(hash))));
}

/** Leaves out any content that is larger than `maxBytes`. */
export async function loadBlobs(
  db: Sql,
  hashes: readonly string[],
  maxBytes?: number,
): Promise<Contents> {
  if (hashes.length === 0) return new Map();
  const rows = await query<{ hash: string; content: Uint8Array }>(
    db,
    'SELECT hash, content FROM blobs WHERE hash = ANY ($1) AND size <= coalesce($2::int8, size)',
    [[...new Set(hashes)], maxBytes ?? null],
  );
  return new Map(rows.map(({ hash, content }) => [hash, Buffer.from(content)]));
}

/** The texts on both sides of some changes, as far as a diff would show them. */
export async function loadTexts(db: Db, changes: readonly Change[]): Promise<TextSource> {
  return textsFrom(await loadBlobs(db, hashesOf(changes), MAX_DIFF_BYTES));
}

export async function loadBlobSizes(db: Db, hashes: string[]): Promise<Map<string, number>> {
  if (hashes.length === 0) return new Map();
  const text = 'SELECT hash, size FROM blobs WHERE hash = ANY ($1)';
  const rows = await query<{ hash: string; size: number }>(db, text, [hashes]);
  return new Map(rows.map(({ hash, size }) => [hash, size]));
}

/** Changes as a diff shows them, with one for a file that moved. */
export async function loadMoves(db: Db, changes: readonly Change[]): Promise<ShownChange[]> {
  const unpaired = mayHaveMoved(pairMoves(changes));
  return pairMoves(changes, await loadTexts(db, unpaired));
}
