import { hashOf } from '@coppice/core/base';
import { callTitle, type Entry } from '@coppice/core/plan';

export const WARN_AT = 3;
export const STOP_AT = 5;
export const MAX_IDLE_REPLIES = 3;
export const MAX_FAILURES = 12;

/** Watches a conversation for a model that is getting nowhere. */
export class LoopDetector {
  /** Replies in a row that made no tool call. */
  idleReplies = 0;
  /** Calls in a row that failed, each perhaps in a way of its own. */
  failures = 0;
  /** The call that has most often had the same result since anything new was written. */
  worst = { times: 0, title: '' };
  private areNotesAsked = false;
  private readonly times = new Map<string, number>();
  private readonly writes = new Set<string>();

  see(entry: Entry): void {
    if (entry.kind === 'prompt' && entry.resetsLimits) {
      this.idleReplies = 0;
      this.failures = 0;
      this.forget();
    }
    if (entry.kind === 'prompt' && entry.asksForNotes) this.areNotesAsked = true;
    // The request for notes may itself have left no room, and is then never sent.
    if (entry.kind === 'prompt' && entry.cut) this.areNotesAsked = false;
    if (entry.kind === 'reply') {
      if (entry.calls > 0) this.idleReplies = 0;
      else if (!this.areNotesAsked) this.idleReplies += 1;
      this.areNotesAsked = false;
    }
    if (entry.kind !== 'tool') return;
    this.failures = entry.failed && !entry.wrote ? this.failures + 1 : 0;

    // Timings and process ids differ between runs of a command that is getting no further.
    const signature = hashOf([
      entry.call.name,
      entry.call.input,
      entry.output.replace(/[\d.]+/g, ''),
    ]);
    if (entry.wrote && !this.writes.has(signature)) {
      this.writes.add(signature);
      this.forget();
    }
    const times = (this.times.get(signature) ?? 0) + 1;
    this.times.set(signature, times);
    if (times > this.worst.times) this.worst = { times, title: callTitle(entry.call) };
  }

  private forget(): void {
    this.times.clear();
    this.worst = { times: 0, title: '' };
  }
}
