import { expect, test } from 'vitest';
import { firstOwnLine } from '../src/base/text';

test.each([
  ['On line 2 of a, as the work left it:\n> draft\nAda: Why?\nBen: Yes', 'Ada: Why?'],
  ['> One\r\n> Two\r\n\r\nNeither', 'Neither'],
  ['Do this:\n- a', 'Do this:'],
  ['> Only a quotation', '> Only a quotation'],
])('the first own line of %j is %j', (text, line) => {
  expect(firstOwnLine(text)).toBe(line);
});
