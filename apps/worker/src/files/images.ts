import { inspectImage, MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from '@coppice/core/content';
import type { StoredImage } from '@coppice/core/plan';
import { hashBytes } from './edits';

/** An image that every provider takes, with what the journal keeps of it. */
export interface Image {
  stored: StoredImage;
  content: Buffer;
}

/** Undefined for what is no image, or too large a one to show to a model. */
export function toImage(name: string, content: Buffer): Image | undefined {
  const facts = inspectImage(content);
  if (!facts || content.length > MAX_IMAGE_BYTES) return undefined;
  if (Math.max(facts.width, facts.height) > MAX_IMAGE_SIDE) return undefined;
  const { mediaType } = facts;
  return { stored: { name, hash: hashBytes(content), mediaType, bytes: content.length }, content };
}
