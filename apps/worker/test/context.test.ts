import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LoopDetector } from '../src/actors/model/loop-detector';
import { Transcript } from '../src/actors/model/transcript';
import { replaceText } from '../src/tools/replace-text';
import { outlineFiles } from '../src/tools/repository-map';

const SEEDED = { seed: 11 };

test('a transcript fits its room, keeps its brief and lasting notes, and leaves no call without a result', () => {
  const turns = fc.array(
    fc.array(fc.record({ input: fc.nat(6000), output: fc.nat(9000) }), {
      minLength: 1,
      maxLength: 4,
    }),
    { maxLength: 20 },
  );
  const property = fc.property(turns, fc.integer({ min: 5000, max: 50_000 }), (sizes, room) => {
    const open = () => Object.assign(new Transcript({ provider: 'anthropic' }), { room });
    const transcript = open();
    const journal = [];
    const append = (entry) => transcript.take(journal[journal.push(entry) - 1]);
    append({ kind: 'prompt', text: 'The goal' });
    append({ kind: 'prompt', text: 'Use tabs', isLasting: true });

    for (const [turn, calls] of sizes.entries()) {
      const made = calls.map(({ input }, n) => ({
        id: `${turn}-${n}`,
        name: 'write_file',
        input: { content: 'x'.repeat(input) },
      }));
      const content = made.map(({ id, name, input }) => ({
        type: 'tool-call',
        toolCallId: id,
        toolName: name,
        input,
      }));
      append({ kind: 'reply', content, text: 'What I know' });
      for (const [n, call] of made.entries())
        append({ kind: 'tool', call, output: 'y'.repeat(calls[n].output) });
      if (transcript.need === 'notes') append({ kind: 'prompt', text: '?', asksForNotes: true });
      if (transcript.need === 'cut') append(transcript.planCut('full', 'It is full.'));

      const messages = transcript.messages(new Map());
      const idsOf = (role) =>
        messages
          .filter((it) => it.role === role)
          .flatMap((it) => it.content.map((part) => part.toolCallId));
      expect(messages[0].content).toMatch(/^The goal[\s\S]*Use tabs/);
      expect(idsOf('tool')).toEqual(idsOf('assistant'));
      expect(JSON.stringify(messages).length).toBeLessThan(room);
    }
    // A worker that takes over must send what the one before it would have.
    const later = open();
    for (const entry of journal) later.take(entry);
    expect(later.messages(new Map())).toEqual(transcript.messages(new Map()));
  });
  fc.assert(property, SEEDED);
});

test('a map of any repository fits its limit, and is the whole list when that fits', () => {
  const path = fc
    .array(fc.constantFrom('src', 'lib', 'test', 'a', 'bb'), { maxLength: 4 })
    .chain((folders) => fc.nat(30).map((n) => [...folders, `${n}.ts`].join('/')));
  const property = fc.property(
    fc.uniqueArray(path, { minLength: 1, maxLength: 200, size: 'max' }),
    fc.integer({ min: 50, max: 3000 }),
    (paths, limit) => {
      expect(outlineFiles(paths, limit).length).toBeLessThanOrEqual(limit);
      expect(outlineFiles(paths, 100_000)).toBe(paths.join('\n'));
    },
  );
  fc.assert(property, SEEDED);
});

test('an edit leaves every byte around it as it was', () => {
  const bytes = fc
    .uint8Array({ max: 255 })
    .map((array) => Buffer.from(array.filter((byte) => byte !== 0x3c)));
  const property = fc.property(
    bytes,
    bytes,
    fc.string().map((text) => `é${text}`),
    (before, after, replacement) => {
      const edited = replaceText(
        Buffer.concat([before, Buffer.from('<é>'), after]),
        '<é>',
        replacement,
      );
      expect(edited).toEqual(Buffer.concat([before, Buffer.from(replacement), after]));
    },
  );
  fc.assert(property, SEEDED);
});

test('prose is no longer taken for notes once a cut has dropped the request for them', () => {
  const idleAfter = (...prompts) => {
    const loops = new LoopDetector();
    for (const more of prompts) loops.see({ kind: 'prompt', text: '', ...more });
    loops.see({ kind: 'reply', calls: 0 });
    return loops.idleReplies;
  };
  const request = { asksForNotes: true };
  expect([idleAfter(request), idleAfter(request, { cut: 'full' })]).toEqual([0, 1]);
});
