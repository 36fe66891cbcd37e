import { stripVTControlCharacters } from 'node:util';
import { sliceText } from '@coppice/core/base';
import type { CommandRecord } from '@coppice/core/plan';
import type { Secrets } from './secrets';

const HEAD_BYTES = 64 * 1024;
const TAIL_BYTES = 192 * 1024;

/** The start and the end of what a command prints, in bounded memory. */
export class Output {
  total = 0;
  private head = Buffer.alloc(0);
  private tail = Buffer.alloc(0);

  add(chunk: Buffer): void {
    this.total += chunk.length;
    const room = HEAD_BYTES - this.head.length;
    if (room > 0) this.head = Buffer.concat([this.head, chunk.subarray(0, room)]);
    this.tail = Buffer.concat([this.tail, chunk.subarray(room)]).subarray(-TAIL_BYTES);
  }

  text(secrets: Secrets): string {
    const clean = (bytes: Buffer): string =>
      secrets.redact(stripVTControlCharacters(bytes.toString()));
    const omitted = this.total - this.head.length - this.tail.length;
    if (omitted === 0) return clean(Buffer.concat([this.head, this.tail]));
    // A secret may straddle either cut, where it would not be recognised.
    const head = clean(this.head);
    const margin = secrets.longest;
    return `${sliceText(head, 0, head.length - margin)}\n[… ${omitted} bytes left out …]\n${sliceText(clean(this.tail), margin)}`;
  }
}

export interface CommandResult extends CommandRecord {
  /** It was stopped at a limit, so what it wrote may be half done. */
  stopped: boolean;
}

/** Lines to follow a process's output. */
export function describeRefusals(refusals: ReadonlySet<string>, secrets: Secrets): string {
  const notes = [...refusals].slice(0, 10).map((reason) => `\n[Network refused: ${reason}]`);
  return secrets.redact(notes.join(''));
}

export function wasRefusedNetwork(output: string): boolean {
  return output.includes('[Network refused: ');
}
