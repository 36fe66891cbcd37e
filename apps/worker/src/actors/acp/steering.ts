import { setTimeout as pause } from 'node:timers/promises';
import type { ContentBlock } from '@agentclientprotocol/sdk';
import { listSome } from '@coppice/core/base';
import type { Prompt } from '@coppice/core/plan';
import { requireContent } from '../../files/edits';
import type { RunIo } from '../../run/run-io';
import { wordMessage } from '../briefs/message';
import type { AgentRecord } from './record';
import { ROOM } from './record';

// People's messages for an agent. It takes no note within a turn, so the turn is cancelled for them.

const LOOK_MS = 300;

/** Resolves once the turn should end for a message. One that is not urgent lets a call end first. */
export async function awaitMessage(
  { inbox }: RunIo,
  isCalling: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    await pause(LOOK_MS, undefined, { signal });
    const unread = await inbox.unread({ isFresh: true });
    if (unread.some(({ isUrgent }) => isUrgent || !isCalling())) return;
  }
}

/** Journals the unread messages, and gives them. */
export async function takeMessages(record: AgentRecord): Promise<Prompt[]> {
  const notes: Prompt[] = [];
  for (const message of await record.io.inbox.unread({ isFresh: true })) {
    const note = await wordMessage(message, record.io, ROOM);
    await record.append(note);
    notes.push(note);
  }
  return notes;
}

export async function toBlocks(
  notes: readonly Pick<Prompt, 'text' | 'images'>[],
  { log }: RunIo,
  takesImages: boolean,
): Promise<ContentBlock[]> {
  const images = notes.flatMap((note) => note.images ?? []);
  const words = notes.map((note) => note.text);
  if (!takesImages && images.length > 0)
    words.push(
      `[You take no images, so these are not shown: ${listSome(images.map(({ name }) => name))}]`,
    );
  const shown = takesImages ? images : [];
  const contents = await log.loadContents(shown.map(({ hash }) => hash));
  return [
    { type: 'text', text: words.join('\n\n') },
    ...shown.map(
      ({ hash, mediaType }): ContentBlock => ({
        type: 'image',
        mimeType: mediaType,
        data: requireContent(contents, hash).toString('base64'),
      }),
    ),
  ];
}
