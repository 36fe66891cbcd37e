import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import type { LiveOutput } from '@coppice/core/api';
import { sliceText } from '@coppice/core/base';
import { ByteTail } from './byte-tail';
import type { Secrets } from './secrets';

/** Where people watch what is being printed. Nothing waits for them, and nothing is kept. */
export interface LiveSink {
  open(kind: LiveOutput['kind'], title: string, secrets: Secrets): LiveStream;
}

export interface LiveStream {
  write(chunk: Buffer | string): void;
  retitle(title: string): void;
  close(): void;
}

const UNSEEN: LiveStream = { write() {}, retitle() {}, close() {} };

export const NOBODY_WATCHING: LiveSink = { open: () => UNSEEN };

const TAIL_LENGTH = 8000;
const MAX_UNREAD_BYTES = 32 * 1024;
/** A colour code that has not ended yet could stand in the middle of a secret. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for an escape
const OPEN_ESCAPE = /\u001b(\[[\d;?]{0,40}|\][^\u0007\u001b]{0,500})?$/;

/** The end of a growing text with no secret in it. However much is written, a look costs the same. */
export class LiveText {
  private tail = '';
  private offset = 0;
  private readonly unread: ByteTail;
  /** It may be the start of a secret. */
  private held = '';
  private decoder = new StringDecoder();

  constructor(private readonly secrets: Secrets) {
    this.unread = new ByteTail(MAX_UNREAD_BYTES + secrets.longest * 8);
  }

  add(chunk: Buffer | string): void {
    this.unread.add(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
  }

  look(): Pick<LiveOutput, 'text' | 'offset'> {
    const { secrets, unread } = this;
    const bytes = unread.bytes();
    const hasSkipped = unread.total > bytes.length;
    if (hasSkipped) [this.held, this.decoder] = ['', new StringDecoder()];
    const raw = this.held + this.decoder.write(bytes);
    const open = OPEN_ESCAPE.exec(raw.slice(-600))?.[0] ?? '';
    const plain = stripVTControlCharacters(raw.slice(0, raw.length - open.length));
    const settled = secrets.settledLength(plain);
    const shown = secrets.redact(plain.slice(0, settled));
    // What is left may start within a secret, where that would not be recognised.
    const whole = this.tail + (hasSkipped ? `\n[…]\n${sliceText(shown, secrets.longest)}` : shown);
    this.tail = sliceText(whole, Math.max(whole.length - TAIL_LENGTH, 0));
    this.offset += whole.length - this.tail.length;
    this.held = plain.slice(settled) + open;
    unread.clear();
    return { text: this.tail, offset: this.offset };
  }
}
