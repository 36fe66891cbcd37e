import { inspectImage, MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from '@coppice/core/content';
import { toImage } from '../files/images';
import { badCall, type ToolOutcome } from './tool';

/** What read_file gives for an image. Undefined for any other file. */
export function readImage(path: string, bytes: Buffer): ToolOutcome | undefined {
  const facts = inspectImage(bytes);
  if (!facts) return undefined;
  const what = `${path} is an image (${facts.mediaType}, ${facts.width}x${facts.height}, ${bytes.length} bytes)`;
  const image = toImage(path, bytes);
  if (!image) {
    throw badCall(
      `${what}, which is too large to show. The limits are ${MAX_IMAGE_BYTES} bytes and ${MAX_IMAGE_SIDE} pixels a side.`,
    );
  }
  // A replay compares only the text, so the text must differ when the image does.
  return { kind: 'result', output: `${what}, sha256 ${image.stored.hash}.`, images: [image] };
}
