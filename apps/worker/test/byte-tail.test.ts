import { expect, test } from 'vitest';
import { ByteTail } from '../src/isolation/byte-tail';

test.each([1, 7, 64])('a tail of %i holds exactly the last bytes, whatever the chunks', (limit) => {
  const tail = new ByteTail(limit);
  let all = Buffer.alloc(0);
  for (let turn = 0; turn < 300; turn++) {
    const size = (turn * turn * 31) % (turn % 5 === 0 ? 200 : 9);
    const chunk = Buffer.from(Array.from({ length: size }, (_, at) => (all.length + at) % 251));
    tail.add(chunk);
    all = Buffer.concat([all, chunk]);
    expect([tail.total, tail.bytes().toString('hex')]).toEqual([
      all.length,
      all.subarray(-limit).toString('hex'),
    ]);
  }
});
