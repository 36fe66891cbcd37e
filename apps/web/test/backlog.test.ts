import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { Backlog } from '../src/server/access/backlog';

const about = (id) => ({ type: 'plan', plan_id: id, root_plan_id: id });

test('equal notices merge while they wait, and one that follows a sent one is sent again', async () => {
  const notices = new EventEmitter();
  const stream = new Backlog(notices)[Symbol.asyncIterator]();
  const next = async () => (await stream.next()).value;

  for (const id of 'abaab') notices.emit('notice', about(id));
  expect(await next()).toEqual(about('a'));
  for (const id of 'ac') notices.emit('notice', about(id));

  expect([await next(), await next(), await next()]).toEqual([...'bac'].map(about));
});

test('a stream that waits ends with its signal, and stops listening', async () => {
  const [notices, stop] = [new EventEmitter(), new AbortController()];
  const next = new Backlog(notices, stop.signal)[Symbol.asyncIterator]().next();

  stop.abort();

  expect((await next).done).toBe(true);
  expect(notices.listenerCount('notice')).toBe(0);
});
