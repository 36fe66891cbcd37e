import { createHash } from 'node:crypto';
import type { Db } from '@coppice/db';
import { saveBlobs } from '@coppice/db';

/** Contents that a request brings, until they are stored together. */
export class NewContents {
  private readonly byHash = new Map<string, Buffer>();

  add(bytes: Buffer): string {
    const hash = createHash('sha256').update(bytes).digest('hex');
    this.byHash.set(hash, bytes);
    return hash;
  }

  save(db: Db): Promise<void> {
    return saveBlobs(db, this.byHash);
  }
}
