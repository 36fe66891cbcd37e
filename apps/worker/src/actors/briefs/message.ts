import { clip } from '@coppice/core/base';
import type { Attachment, Message, Prompt, StoredImage } from '@coppice/core/plan';
import { requireContent } from '../../files/edits';
import type { RunIo } from '../../run/run-io';

function introduce({ by, audience, isHeard, isStep, text }: Message): string {
  if (isStep) return `${by.name} attached these.`;
  if (audience === 'everyone') return 'These came with the goal.';
  if (isHeard)
    return `${by.name} sent this earlier. Any earlier work that you were given has acted on it, and it still holds:\n${text}`;
  return `A message from ${by.name}:\n${text}`;
}

function isImage(file: Attachment): file is Attachment & { media_type: StoredImage['mediaType'] } {
  return file.media_type.startsWith('image/');
}

/** A person's message as a note for an actor. */
export async function wordMessage(
  message: Message,
  { log, workspace }: RunIo,
  room: number,
): Promise<Prompt> {
  const texts = message.attachments.filter((file) => !isImage(file));
  const contents = await log.loadContents(texts.map(({ hash }) => hash));
  const files = texts.map(({ name, hash }) => {
    const text = clip(
      workspace.secrets.redact(requireContent(contents, hash).toString()),
      Math.floor(room / texts.length),
    );
    return `<attachment name=${JSON.stringify(name)}>\n${text}</attachment>`;
  });
  const images = message.attachments.filter(isImage).map(({ name, hash, size, media_type }) => ({
    name,
    hash,
    bytes: size,
    mediaType: media_type,
  }));
  const text = [clip(workspace.secrets.redact(introduce(message)), room), ...files].join('\n');
  return {
    kind: 'prompt',
    text,
    images: images.length > 0 ? images : undefined,
    isLasting: true,
    message: message.key,
  };
}
