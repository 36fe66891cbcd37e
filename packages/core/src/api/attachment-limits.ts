import { CoppiceError } from '../base/errors';
import { MAX_IMAGE_BYTES } from '../content/images';

export const MAX_ATTACHMENTS = 10;
/** In all. With base64 around them, they stay within the limit of a request. */
const MAX_ATTACHED_BYTES = 5_000_000;

/** Clients ask too, so that nothing is read and sent only to be refused. */
export function requireAttachable(files: readonly { name: string; size: number }[]): void {
  if (files.length > MAX_ATTACHMENTS)
    throw new CoppiceError('too_large', `Attach at most ${MAX_ATTACHMENTS} files.`);
  const large = files.find(({ size }) => size > MAX_IMAGE_BYTES);
  if (large)
    throw new CoppiceError(
      'too_large',
      `${large.name} is too large to attach. A file may have ${MAX_IMAGE_BYTES / 1e6} MB.`,
    );
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_ATTACHED_BYTES)
    throw new CoppiceError(
      'too_large',
      `The attachments may have ${MAX_ATTACHED_BYTES / 1e6} MB in all.`,
    );
}
