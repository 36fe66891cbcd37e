import { isUtf8 } from 'node:buffer';
import type { ApiOutputs, Attachment } from '@coppice/core';
import { CoppiceError, inspectImage, MAX_IMAGE_SIDE, requireAttachable } from '@coppice/core';
import type { Db } from '@coppice/db';
import { findPlan, loadBlobs } from '@coppice/db';
import { NewContents } from './stored-contents';

type Upload = { name: string; content: string };

function mediaTypeOf(name: string, bytes: Buffer): string {
  const image = inspectImage(bytes);
  if (image && Math.max(image.width, image.height) > MAX_IMAGE_SIDE)
    throw new CoppiceError(
      'too_large',
      `${name} is too large for a model. An image may have ${MAX_IMAGE_SIDE} pixels a side.`,
    );
  const type = image?.mediaType ?? (isUtf8(bytes) && !bytes.includes(0) ? 'text/plain' : undefined);
  if (type) return type;
  throw new CoppiceError(
    'invalid',
    `${name} cannot be attached. Attach PNG, JPEG, GIF or WebP images, or text in UTF-8.`,
  );
}

/** Stores what a person has attached, or refuses all of it. */
export async function storeAttachments(
  db: Db,
  uploads: readonly Upload[] = [],
): Promise<Attachment[]> {
  const files = uploads.map(({ name, content }) => ({
    name,
    bytes: Buffer.from(content, 'base64'),
  }));
  requireAttachable(files.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const contents = new NewContents();
  const attachments = files.map(({ name, bytes }) => {
    const hash = contents.add(bytes);
    return { name, hash, size: bytes.length, media_type: mediaTypeOf(name, bytes) };
  });
  await contents.save(db);
  return attachments;
}

/** Only what was attached to this plan, since a hash could name the content of any project. */
export async function readAttachment(
  db: Db,
  input: { plan: string; hash: string },
): Promise<ApiOutputs['plans']['attachment']> {
  const { messages } = await findPlan(db, input.plan);
  const attachment = messages
    .flatMap((it) => it.attachments)
    .find(({ hash }) => hash === input.hash);
  const bytes = attachment && (await loadBlobs(db, [attachment.hash])).get(attachment.hash);
  if (!attachment || !bytes)
    throw new CoppiceError('not_found', 'The plan has no such attachment.');
  return { ...attachment, content: bytes.toString('base64') };
}
