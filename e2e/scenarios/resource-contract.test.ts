import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { byKey, standing } from './support/plan';
import { makeRepository } from './support/repository';
import {
  makeDirectory,
  makeRemote,
  psql,
  RESOURCE_ENV,
  reserveDatabases,
  useCodeHost,
} from './support/resources';
import { useWorld } from './support/world';

// Every type of resource holds "items": files, or rows. Each starts with the item "first".

const host = useCodeHost();
const databases = reserveDatabases(6);
const env = { ...RESOURCE_ENV, ...databases.env };
const world = useWorld({ env });
const crashing = useWorld({ env, workers: 0 });

const FILES = {
  adding: (...items: string[]) => ({
    run: items.map((item) => `echo ${item} > ${item}`).join('; '),
    reads: [],
  }),
  listing: 'ls',
};

const TYPES = {
  'a local repository': {
    ...FILES,
    faults: ['between_files'],
    make(world) {
      const repository = makeRepository(world.folder, { first: '' });
      return {
        resource: { name: 'app', type: 'git-checkout', location: repository.path },
        items: () => [
          ...Object.keys(repository.committed()),
          ...repository.status().split('\n').filter(Boolean),
        ],
        meddle: () => repository.commit({ theirs: '' }),
        landings: () =>
          repository.git('log', '--format=%h', '--grep=Coppice-Plan').split('\n').length,
      };
    },
  },
  'a remote repository': {
    ...FILES,
    faults: ['before_ref_swap', 'after_landing'],
    make(world) {
      const remote = makeRemote(world, host(), { first: '' }, { apply: 'merge' });
      return {
        resource: remote.resource,
        items: remote.files,
        meddle: () => remote.push({ theirs: '' }),
        landings: () => remote.git('log', '--format=%h', '--grep=Coppice-Plan').split('\n').length,
      };
    },
  },
  'a directory': {
    ...FILES,
    faults: ['between_files', 'after_landing'],
    make(world) {
      const { resource, path, write } = makeDirectory(world, { first: '' });
      return {
        resource,
        items: () => readdirSync(path).sort(),
        meddle: () => write({ theirs: '' }),
      };
    },
  },
  'a database': {
    // With no key, so that a statement that ran twice would show.
    adding: (...items: string[]) => ({
      sql: items.map((item) => `INSERT INTO items VALUES ('${item}');`).join('\n'),
    }),
    listing: psql('SELECT name FROM items ORDER BY 1'),
    faults: ['before_sql_commit', 'after_landing'],
    async make() {
      const { resource, run, column } = await databases.make(
        "CREATE TABLE items (name text); INSERT INTO items VALUES ('first')",
      );
      return {
        resource,
        items: () => column('SELECT name FROM items ORDER BY 1'),
        meddle: () => run("ALTER TABLE items ADD note text; INSERT INTO items VALUES ('theirs')"),
      };
    },
  },
};

describe.each(Object.entries(TYPES))('%s', (_, { make, adding, listing, faults }) => {
  const prepare = async (where = world) => {
    const subject = await make(where);
    const on = await where.projectOf([subject.resource], {
      checks: [{ name: 'list', run: listing }],
    });
    return { subject, on };
  };
  const lastListing = async (plan) =>
    (await plan.log())
      .findLast(({ kind }) => kind === 'check')
      .body.split('\n')
      .filter((line) => /^\w+$/.test(line));

  test('is untouched until Apply, and a rollback restores a checkpoint', async () => {
    const { subject, on } = await prepare();
    const steps = [
      { key: 'a', ...adding('a') },
      { key: 'b', ...adding('b') },
    ];
    const { plan, view } = await world.given({ on, steps });
    expect([standing(view), await lastListing(plan)]).toEqual(['apply', ['a', 'b', 'first']]);
    expect(await subject.items()).toEqual(['first']);

    const afterA = (await plan.checkpoints()).findLast(({ step }) => step === 'a');
    await plan.rollback(afterA.checkpoint_id);
    expect((await plan.diff()).patch).not.toMatch(/\bb\b(?!\/)/);
    const again = await plan.resume();
    expect([byKey(again, 'runs'), again.waiting.hash]).toEqual([{ a: 1, b: 2 }, view.waiting.hash]);
    expect([await lastListing(plan), await subject.items()]).toEqual([
      ['a', 'b', 'first'],
      ['first'],
    ]);

    expect((await plan.approve()).results).toMatchObject([{ status: 'landed' }]);
    expect(await subject.items()).toEqual(['a', 'b', 'first']);
  });

  test('takes the merged work of parallel children', async () => {
    const { subject, on } = await prepare();
    const children = [];
    for (const key of ['a', 'b'])
      children.push({
        key,
        action: (await world.action({ steps: [{ key: 'add', ...adding(key) }] })).name,
      });
    const { plan, view } = await world.given({
      on,
      profile: 'full-auto',
      steps: [{ key: 'both', children }],
    });
    expect([standing(view), await subject.items()]).toEqual(['applied', ['a', 'b', 'first']]);
    for (const { key } of children) expect((await (await plan.child(key)).view()).attempt).toBe(1);
  });

  test('that has moved is checked again, and needs no second approval', async () => {
    const { subject, on } = await prepare();
    const { plan } = await world.given({ on, steps: [{ key: 'a', ...adding('a') }] });
    await subject.meddle();
    expect(await plan.approve()).toMatchObject({ state: 'applied', attempt: 2 });
    expect(await lastListing(plan)).toEqual(['a', 'first', 'theirs']);
    expect(await subject.items()).toEqual(['a', 'first', 'theirs']);
  });

  test.each(faults)(
    'lands once if the worker is killed %s and one with other folders takes over',
    async (point) => {
      const { subject, on } = await prepare(crashing);
      const steps = [{ key: 'both', ...adding('a', 'b') }];
      const { plan } = await crashing.crashAt(point, () =>
        crashing.start({ on, profile: 'full-auto', steps }),
      );
      const worker = await crashing.startWorker({
        COPPICE_HOME: mkdtempSync(join(crashing.folder, 'home-')),
      });
      const view = await plan.settled().finally(worker.stop);
      expect(view).toMatchObject({ state: 'applied', attempt: 1, results: [{ status: 'landed' }] });
      expect([await subject.items(), subject.landings?.() ?? 1]).toEqual([['a', 'b', 'first'], 1]);
    },
  );
});
