import type { StoredImage } from '@coppice/core/plan';
import { hashBytes } from './edits';

/** An image that every provider takes, with what the journal keeps of it. */
export interface Image {
  stored: StoredImage;
  content: Buffer;
}

export interface ImageFacts {
  mediaType: StoredImage['mediaType'];
  width: number;
  height: number;
}

/** Anthropic's limits, which are the lowest: 5 MB once in base64, and 8,000 pixels a side. */
export const MAX_IMAGE_BYTES = 3_750_000;
export const MAX_IMAGE_SIDE = 8000;

type Size = [width: number, height: number];

function jpegSize(bytes: Buffer): Size {
  for (let at = 2; bytes.readUInt8(at) === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return [0, 0];
}

function webpSize(bytes: Buffer): Size {
  const chunk = bytes.toString('latin1', 12, 16);
  if (chunk === 'VP8X') return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (chunk === 'VP8 ') return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  const bits = bytes.readUInt32LE(21);
  return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
}

const FORMATS: [StoredImage['mediaType'], hexStart: RegExp, (bytes: Buffer) => Size][] = [
  ['image/png', /^89504e470d0a1a0a/, (it) => [it.readUInt32BE(16), it.readUInt32BE(20)]],
  ['image/jpeg', /^ffd8ff/, jpegSize],
  ['image/gif', /^474946383[79]61/, (it) => [it.readUInt16LE(6), it.readUInt16LE(8)]],
  ['image/webp', /^52494646.{8}57454250565038/, webpSize],
];

/** Goes by the content, since a provider refuses an image that is not of its stated type. */
export function inspectImage(bytes: Buffer): ImageFacts | undefined {
  const start = bytes.toString('hex', 0, 16);
  const format = FORMATS.find(([, signature]) => signature.test(start));
  // Every real image has a NUL somewhere, and a text that starts with "GIF89a" has none.
  if (!format || !bytes.includes(0)) return undefined;
  try {
    const [width, height] = format[2](bytes);
    return width > 0 && height > 0 ? { mediaType: format[0], width, height } : undefined;
  } catch {
    // It ends within its header.
    return undefined;
  }
}

/** Undefined for what is no image, or too large a one to show to a model. */
export function toImage(name: string, content: Buffer): Image | undefined {
  const facts = inspectImage(content);
  if (!facts || content.length > MAX_IMAGE_BYTES) return undefined;
  if (Math.max(facts.width, facts.height) > MAX_IMAGE_SIDE) return undefined;
  const { mediaType } = facts;
  return { stored: { name, hash: hashBytes(content), mediaType, bytes: content.length }, content };
}
