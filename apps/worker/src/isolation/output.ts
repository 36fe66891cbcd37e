import { stripVTControlCharacters } from 'node:util';
import { sliceText } from '@coppice/core/base';
import type { CommandRecord } from '@coppice/core/plan';
import { ByteTail } from './byte-tail';
import type { Secrets } from './secrets';

const HEAD_BYTES = 64 * 1024;
const TAIL_BYTES = 192 * 1024;

/** The start and the end of what a command prints, in bounded memory. */
export class Output {
  total = 0;
  private readonly head = new ByteTail(HEAD_BYTES);
  private readonly tail = new ByteTail(TAIL_BYTES);

  add(chunk: Buffer): void {
    this.total += chunk.length;
    const room = HEAD_BYTES - this.head.total;
    if (room > 0) this.head.add(chunk.subarray(0, room));
    this.tail.add(chunk.subarray(room));
  }

  text(secrets: Secrets): string {
    const clean = (bytes: Buffer): string =>
      secrets.redact(stripVTControlCharacters(bytes.toString()));
    const [first, last] = [this.head.bytes(), this.tail.bytes()];
    const omitted = this.total - first.length - last.length;
    if (omitted === 0) return clean(Buffer.concat([first, last]));
    // A secret may straddle either cut, where it would not be recognised.
    const head = clean(first);
    const margin = secrets.longest;
    return `${sliceText(head, 0, head.length - margin)}\n[… ${omitted} bytes left out …]\n${sliceText(clean(last), margin)}`;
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
