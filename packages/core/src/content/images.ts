import { bytesToHex } from '@noble/hashes/utils.js';

export type ImageType = 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';

export interface ImageFacts {
  mediaType: ImageType;
  width: number;
  height: number;
}

/** Anthropic's limits, which are the lowest: 5 MB once in base64, and 8,000 pixels a side. */
export const MAX_IMAGE_BYTES = 3_750_000;
export const MAX_IMAGE_SIDE = 8000;

type Size = [width: number, height: number];

function jpegSize(view: DataView): Size {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return [0, 0];
}

function webpSize(view: DataView): Size {
  const variant = String.fromCharCode(view.getUint8(15));
  if (variant === 'X')
    return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1];
  if (variant === ' ')
    return [view.getUint16(26, true) & 0x3fff, view.getUint16(28, true) & 0x3fff];
  const bits = view.getUint32(21, true);
  return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
}

const FORMATS: [ImageType, hexStart: RegExp, (view: DataView) => Size][] = [
  ['image/png', /^89504e470d0a1a0a/, (it) => [it.getUint32(16), it.getUint32(20)]],
  ['image/jpeg', /^ffd8ff/, jpegSize],
  ['image/gif', /^474946383[79]61/, (it) => [it.getUint16(6, true), it.getUint16(8, true)]],
  ['image/webp', /^52494646.{8}57454250565038/, webpSize],
];

/** Goes by the content, since a provider refuses an image that is not of its stated type. */
export function inspectImage(bytes: Uint8Array): ImageFacts | undefined {
  const start = bytesToHex(bytes.subarray(0, 16));
  const format = FORMATS.find(([, signature]) => signature.test(start));
  // Every real image has a NUL somewhere, and a text that starts with "GIF89a" has none.
  if (!format || !bytes.includes(0)) return undefined;
  try {
    const [width, height] = format[2](new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    return width > 0 && height > 0 ? { mediaType: format[0], width, height } : undefined;
  } catch {
    // It ends within its header.
    return undefined;
  }
}
