import { pruneOneTree } from '@coppice/db';
import { expect, test } from 'vitest';
import { call, finish, read, step, write } from '../support/model-server';
import { byKey, drive, standing } from './support/plan';
import { createDatabase, query, useWorld } from './support/world';

const world = useWorld();

const LINES = 'top\n1\n2\n3\n4\n5\n6\nbottom\n';
const edit = (path: string, old_text: string, new_text: string) =>
  call('edit_file', { path, old_text, new_text });
const isAmending = ({ brief }) => brief.includes('# Your earlier work');

async function started(request) {
  const plan = drive(world, (await request).plan_id);
  return { plan, view: await plan.settled() };
}
const correct = (decision: string, how) =>
  started(world.api.decisions.correct({ decision, follow_up: true, ...how }));

test("a decision of landed work is corrected after others' commits and after pruning, and then followed up", async () => {
  const {
    plan: first,
    model,
    repository,
  } = await world.given({
    files: { shared: LINES },
    project: { checks: [{ name: 'whole', run: 'test -s shared' }] },
    model: {
      strategy: ({ goal }) => [
        [
          step(goal === 'Add a footer' ? 'footer' : 'colour'),
          ...(goal === 'Add a footer'
            ? []
            : [step('copy', { needs: ['colour'] }), step('licence')]),
          finish(),
        ],
      ],
      steps: {
        colour: (request) => [
          [
            isAmending(request) ? edit('shared', 'red', 'blue') : edit('shared', 'top', 'red'),
            finish('Paint it'),
          ],
        ],
        copy: (request) => [
          [write('copy', isAmending(request) ? 'blue\n' : 'red\n'), finish('Copy it')],
        ],
        licence: [[read('LICENCE'), write('LICENCE', 'MIT\n')]],
        'fit-the-rest-1': [[write('copy', 'blue, says Ada\n'), finish()]],
      },
    },
  });
  await first.approve();
  repository.commit({
    shared: LINES.replace('top', 'red').replace('bottom', 'theirs'),
    copy: 'red, says Ada\n',
  });
  expect(await pruneOneTree(world.services.store, new Date(Date.now() + 1000))).toBe(true);
  await expect(first.correct('colour', { guidance: 'Blue' })).rejects.toMatchObject({
    code: 'terminal_state',
  });

  const before = model.requests.length;
  const { plan, view } = await correct(`${first.id}/colour`, { guidance: 'Blue' });
  expect(model.requests.slice(before).map((it) => it.step)).toEqual([
    'colour',
    'copy',
    'fit-the-rest-1',
  ]);
  expect(model.requests.at(-1).brief).toContain('red, says Ada');
  expect([standing(view), byKey(view, 'reuse').licence, await plan.changed()]).toEqual([
    'apply',
    'kept',
    ['copy', 'shared'],
  ]);
  repository.commit({ later: 'x' });
  expect(standing(await plan.approve())).toBe('applied');
  expect(repository.committed()).toEqual({
    shared: 'blue\n1\n2\n3\n4\n5\n6\ntheirs',
    copy: 'blue, says Ada',
    LICENCE: 'MIT',
    later: 'x',
  });
  expect(repository.git('log', '-1', '--format=%s')).toBe('Change "colour": Blue');

  const next = await started(world.api.plans.follow({ plan: first.id, intent: 'Add a footer' }));
  expect(model.requests.at(-1).brief).toMatch(
    /Add a footer.*earlier plan.*- colour: Paint it.*It changed: LICENCE/s,
  );
  expect([next.view.follows, (await first.view()).followed_by]).toEqual([
    first.id,
    [plan.id, next.plan.id],
  ]);
});

test('steps are undone with what needs them, a whole plan is undone, and a conflict goes to a person', async () => {
  const child = await world.action({ steps: [{ key: 'c', run: 'echo c > c', reads: [] }] });
  const { plan: first, repository } = await world.given({
    action: { checks: [{ name: 'has-a', run: 'test -f a' }] },
    steps: [
      { key: 'a', run: 'echo a > a', reads: [] },
      { key: 'b', run: 'cp a b', needs: ['a'] },
      { key: 'kid', child: { action: child.name } },
    ],
  });
  await expect(world.api.plans.undo({ plan: first.id })).rejects.toThrow('Only an applied plan');
  await first.approve();
  await expect(world.api.plans.undo({ plan: first.id, steps: ['z'] })).rejects.toThrow(
    'no step "z"',
  );
  const input = { plan: first.id, steps: ['a'] };
  expect(await world.api.plans.previewUndo(input)).toMatchObject({
    steps: ['a', 'b'],
    files: ['a', 'b'],
    sql: [],
  });
  const { plan: some } = await started(world.api.plans.undo(input));
  await some.approve();
  expect(Object.keys(repository.committed())).toEqual(['README.md', 'c']);

  await (await started(world.api.plans.undo({ plan: some.id }))).plan.approve();
  const twice = await started(world.api.plans.undo({ plan: some.id }));
  expect(twice.view.error.message).toContain('taken back already');
  repository.commit({ c: 'theirs\n' });
  const { plan: all, view } = await started(world.api.plans.undo({ plan: first.id }));
  expect(view.waiting.reason).toContain('The same part of c has changed');
  expect((await all.answer('2')).steps[0].incomplete).toContain('left out, in c');
  await all.approve();
  expect(repository.committed()).toEqual({ 'README.md': 'Hello', c: 'theirs' });
});

test('SQL that has landed never runs again: a correction and an undo each add to it', async () => {
  const location = await createDatabase();
  const sql = (text: string) => call('run_sql', { sql: text });
  const { name } = await world.projectOf([
    { name: 'db', type: 'postgres', location: 'env:FOLLOWED_DB' },
  ]);
  await world.stopWorkers();
  await world.startWorker({ FOLLOWED_DB: location });
  const { plan: first, model } = await world.given({
    on: { name },
    model: {
      strategy: [[step('table'), step('row'), finish()]],
      steps: {
        table: (request) => [
          [
            sql(
              request.brief.includes('CREATE TABLE')
                ? 'ALTER TABLE notes ADD due date'
                : 'CREATE TABLE notes (id int)',
            ),
            finish(),
          ],
        ],
        row: [[sql('INSERT INTO notes VALUES (1)'), finish()]],
        'forward-sql-1': [[sql('DELETE FROM notes WHERE id = 1'), finish()]],
      },
    },
  });
  await first.approve();
  const { plan } = await correct(`${first.id}/table`, { guidance: 'With a due date', fresh: true });
  expect(model.requests.findLast((it) => it.step === 'table').brief).toContain(
    'has landed in the real database',
  );
  expect((await plan.diff()).patch).toMatch(/@@\n\+ALTER TABLE notes ADD due date;\n$/);
  expect(standing(await plan.approve())).toBe('applied');
  expect(await query(location, 'SELECT * FROM notes')).toEqual([{ id: 1, due: null }]);

  const input = { plan: plan.id, steps: ['row'] };
  expect(await world.api.plans.previewUndo(input)).toMatchObject({
    sql: [{ resource: 'db', sql: 'INSERT INTO notes VALUES (1);' }],
    asks_for_sql: true,
  });
  await (await started(world.api.plans.undo(input))).plan.approve();
  expect(await query(location, 'SELECT * FROM notes')).toEqual([]);
});
