import type { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { ChangeNotice } from '@coppice/core';

const BATCH_MS = 100;

/**
 * The notices that one stream has yet to send. Equal ones merge, so a slow client holds little, and
 * a busy plan costs each stream one event a batch. A lone notice goes out at once.
 */
export class Backlog {
  private readonly waiting = new Map<string, ChangeNotice>();
  private wake = (): void => {};

  constructor(
    private readonly notices: EventEmitter<{ notice: [ChangeNotice] }>,
    private readonly signal?: AbortSignal,
  ) {
    notices.on('notice', this.add);
    signal?.addEventListener('abort', this.close);
  }

  private readonly add = (notice: ChangeNotice): void => {
    this.waiting.set(JSON.stringify(notice), notice);
    this.wake();
  };

  readonly close = (): void => {
    this.notices.off('notice', this.add);
    this.signal?.removeEventListener('abort', this.close);
    this.wake();
  };

  async *[Symbol.asyncIterator](): AsyncGenerator<ChangeNotice> {
    while (!this.signal?.aborted) {
      const batch = [...this.waiting.values()];
      this.waiting.clear();
      if (batch.length > 0) {
        yield* batch;
        await pause(BATCH_MS);
      } else {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    }
  }
}
