import { hashOf, type MarksView } from '@coppice/core';
import type { Db } from './store';

/** One person's reading of one plan. */
export interface Reader {
  planId: string;
  userId: string;
}

type ViewedFile = MarksView['viewed'][number];

export async function loadMarks(db: Db, reader: Reader): Promise<MarksView> {
  const viewed = await db.viewedFile.findMany({
    where: reader,
    select: { path: true, fingerprint: true },
  });
  const review = await db.lastReview.findUnique({ where: { planId_userId: reader } });
  return { viewed, last_review: review && { checkpoint: review.checkpointId, hash: review.hash } };
}

/** Marks on the file's other versions stay, since a rollback can bring those back. */
export async function saveViewedFile(db: Db, reader: Reader, file: ViewedFile): Promise<void> {
  await db.viewedFile.createMany({
    data: { ...reader, ...file, key: hashOf(file) },
    skipDuplicates: true,
  });
}

export async function deleteViewedFile(db: Db, reader: Reader, path: string): Promise<void> {
  await db.viewedFile.deleteMany({ where: { ...reader, path } });
}

export async function saveLastReview(
  db: Db,
  reader: Reader,
  review: { checkpointId: string; hash: string },
): Promise<void> {
  await db.lastReview.upsert({
    where: { planId_userId: reader },
    create: { ...reader, ...review },
    update: review,
  });
}
