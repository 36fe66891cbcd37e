import { clip, mapStrings, wellFormed } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { CutReason, Entry, Prompt, StoredImage } from '@coppice/core/plan';
import type { ModelMessage } from 'ai';
import type { Contents } from '../../files/edits';
import { imagesOf, openingMessage, type Turn, takesImage, turnMessages } from './messages';
import { type History, writeRecap } from './recap';
import { partsOf } from './reply';

/** The share of the room for turns at which the model is asked for its notes. */
const NEARLY_FULL = 0.85;
/** Even a brief that fills the window leaves this much, and the provider says if it is too much. */
const MIN_ROOM = 3000;
/** What a message costs apart from its text, in characters. */
const OVERHEAD = 160;
/** An image costs about 2,000 tokens, and providers limit a request's images in number and bytes. */
const IMAGES = { chars: 6000, count: 20, bytes: 14_000_000 };

function textSize(prompts: readonly Prompt[]): number {
  return prompts.reduce((sum, { text }) => sum + text.length + OVERHEAD, 0);
}

function turnSize({ reply, results, notes }: Turn): number {
  const size = JSON.stringify(reply.content).length + OVERHEAD + textSize(notes);
  return results.reduce((sum, { output }) => sum + output.length + OVERHEAD, size);
}

/** Shortens a turn's results and arguments until it fits, if that can be done. */
function squeeze(turn: Turn, room: number): Turn | undefined {
  if (turnSize(turn) <= room) return turn;
  for (let limit = Math.floor(room); limit >= 100; limit = Math.floor(limit * 0.7)) {
    const shorten = (text: string): string => clip(text, limit);
    const content = partsOf(turn.reply).map((part) =>
      part.type === 'tool-call' ? { ...part, input: mapStrings(part.input, shorten) } : part,
    );
    const results = turn.results.map((it) => ({ ...it, output: shorten(it.output) }));
    const shorter = { reply: { ...turn.reply, content }, results, notes: turn.notes };
    if (turnSize(shorter) <= room) return shorter;
  }
  return undefined;
}

/**
 * What a model is sent of its run: the brief, the recap of the latest cut, and the turns since.
 * Cuts are journalled, and between them messages are only added. So a worker that takes over sends
 * the same, the provider's cache keeps matching, and signed reasoning keeps the prefix that it had.
 */
export class Transcript {
  /** The characters that all messages together may have. */
  room = Number.POSITIVE_INFINITY;
  private brief: Prompt | undefined;
  /** The first message: the brief, any recap, and any notes that came before a reply. */
  private opening: Prompt[] = [];
  private turns: Turn[] = [];
  /** The size of every turn but the latest, which may yet get results and notes. */
  private closedSize = 0;
  private readonly history: History = { learnt: [], results: [], notes: [] };
  private notesRequest: 'none' | 'sent' | 'answered' = 'none';

  constructor(private readonly actor: ModelActor) {}

  take(given: Entry): void {
    // What an earlier release journalled may hold half of a character.
    const entry = wellFormed(given);
    const latest = this.turns.at(-1);
    if (entry.kind === 'prompt') this.takePrompt(entry);
    if (entry.kind === 'tool') {
      latest?.results.push(entry);
      this.history.results.push(entry);
    }
    if (entry.kind !== 'reply') return;
    if (latest) this.closedSize += turnSize(latest);
    this.turns.push({ reply: entry, results: [], notes: [] });
    if (!entry.flaw) this.history.notes = this.history.notes.filter((it) => it.isLasting);
    if (this.notesRequest !== 'sent') return;
    this.notesRequest = 'answered';
    if (entry.text.trim() && !entry.flaw) this.history.learnt.push(entry.text.trim());
  }

  private takePrompt(prompt: Prompt): void {
    if (!this.brief) {
      this.brief = prompt;
      this.opening = [prompt];
    } else if (prompt.cut) {
      this.opening = [{ ...this.brief, images: [] }, prompt];
      this.turns = [];
      this.closedSize = 0;
      this.notesRequest = 'none';
    } else {
      (this.turns.at(-1)?.notes ?? this.opening).push(prompt);
      if (prompt.asksForNotes) this.notesRequest = 'sent';
      else this.history.notes.push(prompt);
    }
  }

  get hasTurns(): boolean {
    return this.turns.length > 0;
  }

  /** The images that the next request shows. */
  get images(): StoredImage[] {
    const turns = this.turns.flatMap(({ results, notes }) => [...results, ...notes]);
    return imagesOf([...this.opening, ...turns]).filter((it) => takesImage(this.actor, it));
  }

  private get roomForTurns(): number {
    const lasting = this.history.notes.filter((it) => it.isLasting);
    const fixed = textSize(this.brief ? [this.brief] : []);
    // A recap repeats lasting notes whole, so however long they are, they must leave room.
    return Math.max(this.room - fixed, MIN_ROOM + textSize(lasting));
  }

  private weigh(images: readonly StoredImage[]): number {
    const share = ({ bytes }: StoredImage): number =>
      Math.max(1 / IMAGES.count, bytes / IMAGES.bytes) * this.roomForTurns;
    return images.reduce((sum, image) => sum + Math.max(IMAGES.chars, share(image)), 0);
  }

  private get roomForLatest(): number {
    const earlier = textSize(this.opening.slice(1)) + this.closedSize;
    return this.roomForTurns - earlier - this.weigh(this.images);
  }

  /** What has to happen before the next request. */
  get need(): 'nothing' | 'notes' | 'cut' {
    const latest = this.turns.at(-1);
    if (!latest) return 'nothing';
    const room = this.roomForLatest;
    if (this.notesRequest === 'answered' || !squeeze(latest, room)) return 'cut';
    const isNearlyFull = room - turnSize(latest) < this.roomForTurns * (1 - NEARLY_FULL);
    return isNearlyFull && this.notesRequest === 'none' ? 'notes' : 'nothing';
  }

  /** People's images, then those that the model has not seen yet, as far as they fit. */
  private imagesToKeep(): StoredImage[] {
    const told = [...(this.brief ? [this.brief] : []), ...this.history.notes];
    const shown = new Set(this.images.map(({ hash }) => hash));
    const kept: StoredImage[] = [];
    for (const image of imagesOf([...told, ...(this.turns.at(-1)?.results ?? [])])) {
      const fits = kept.length === 0 || this.weigh([...kept, image]) <= this.roomForTurns * 0.3;
      if (fits && shown.delete(image.hash)) kept.push(image);
    }
    return kept;
  }

  /** The entry that makes a cut, for the caller to journal. */
  planCut(cut: CutReason, why: string, { keepsImages = true } = {}): Prompt {
    const wording = { why, quotesResults: cut !== 'declined' };
    const text = writeRecap(this.history, this.roomForTurns, wording);
    return { kind: 'prompt', cut, text, images: keepsImages ? this.imagesToKeep() : [] };
  }

  /** `contents` has the bytes of `images`. Only a turn that a cut is about to follow is shortened. */
  messages(contents: Contents): ModelMessage[] {
    const latest = this.turns.slice(-1).map((turn) => squeeze(turn, this.roomForLatest) ?? turn);
    const turns = [...this.turns.slice(0, -1), ...latest];
    return [
      openingMessage(this.opening, this.actor, contents),
      ...turns.flatMap((turn) => turnMessages(turn, this.actor, contents)),
    ];
  }
}
