import { expect } from 'vitest';
import { call, finish, read, write } from '../model-server';
import { NOTES, type StandIn } from '../provider-wires';
import { unmarked } from './wire';

// A step that meets each of a provider's rules: a question, an image, a warning, and a full window.

/** The start of a PNG, as far as its size. */
export function pngHeader(width: number, height: number): Buffer {
  const bytes = Buffer.from(`89504e470d0a1a0a0000000d49484452${'00'.repeat(13)}`, 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

const LOGO = pngHeader(64, 32);
const LONG = ['one', 'two', 'three', 'four', 'five'];

export const FILES = {
  'README.md': 'Hello\n',
  'logo.png': LOGO,
  // One line each, so that it is clipped, and odd and even lengths, so that one cut is in an emoji.
  ...Object.fromEntries(LONG.map((name) => [name, name + '🌳'.repeat(6000)])),
};

export const LONG_STEP = [
  call('ask_user', { question: 'Which words?' }),
  [read('logo.png'), read('missing')],
  ...Array(3).fill(read('README.md')),
  ...LONG.map(read),
  write('a', 'first'),
  finish('Wrote it.'),
];

export const isAfterCut = (body): boolean => JSON.stringify(body).includes('# So far');

/** `requests` are those of the long step alone. */
export function expectSoundRun({ wire, refusals }: StandIn, requests): void {
  expect(refusals, wire.title).toEqual([]);
  const before = requests.filter((it) => !isAfterCut(it));
  const after = requests.filter(isAfterCut);
  const lastBefore = JSON.stringify(before.at(-1));
  for (const shown of ['The answer: Any', LOGO.toString('base64'), 'same result 3 times'])
    expect(lastBefore, wire.title).toContain(shown);
  expect(JSON.stringify(after[0]), wire.title).toContain(NOTES);

  // Until the cut, each request begins with the one before it.
  const whole = wire.messagesOf(before.at(-1)).map(unmarked);
  for (const said of before.map(wire.messagesOf))
    expect(said.map(unmarked), wire.title).toEqual(whole.slice(0, said.length));
}
