import { expect, test } from 'vitest';
import { call, decide, finish, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { psql, RESOURCE_ENV, reserveDatabases } from './support/resources';
import { useWorld } from './support/world';

const databases = reserveDatabases(12);
const world = useWorld({ env: { ...RESOURCE_ENV, ...databases.env } });

const SHOP = `CREATE EXTENSION pgcrypto;
  CREATE TABLE users (id serial PRIMARY KEY, name text NOT NULL, legacy text);
  INSERT INTO users (name) VALUES ('a'), ('b'), ('c')`;
const COLUMNS =
  "SELECT column_name::text FROM information_schema.columns WHERE table_name = 'users' ORDER BY ordinal_position";
const sql = (text: string) => call('run_sql', { sql: text });

async function shop({ files = { 'README.md': 'Hello\n' }, resource = {}, ...fields } = {}) {
  const database = await databases.make(SHOP, resource);
  const repository = makeRepository(
    world.folder,
    typeof files === 'function' ? files(database) : files,
  );
  const app = { name: 'app', type: 'git-checkout', location: repository.path };
  return { database, repository, on: await world.projectOf([database.resource, app], fields) };
}

async function resultsOf(on, calls, strategy = []) {
  const scene = await world.given({
    on,
    model: { strategy: [...strategy, step('work')], steps: { work: calls } },
  });
  const results = (await scene.plan.calls()).filter(
    ({ tool }) => !['record_decision', 'finish'].includes(tool.name),
  );
  return { ...scene, results: results.map(({ body }) => body) };
}

test('a migration and its code change are reviewed together, and land together', async () => {
  const { database, repository, on } = await shop({
    checks: [{ name: 'query', run: psql('$(cat query.sql)') }],
  });
  const migration = `BEGIN;
    ALTER TABLE users ADD email text, DROP legacy;
    UPDATE users SET email = name || '@example.com' WHERE id < 3; -- backfill
    COMMIT;`;
  const { plan, view, results } = await resultsOf(
    on,
    [
      sql(migration),
      sql('SELECT name, email FROM users ORDER BY id'),
      write('query.sql', 'SELECT email FROM users'),
    ],
    [
      sql('SELECT count(*) FROM users'),
      sql('DELETE FROM users'),
      sql("SELECT nextval('users_id_seq')"),
    ],
  );
  expect(results.slice(0, 5)).toEqual([
    'count\n3\n(1 row)',
    expect.stringContaining('read-only here'),
    expect.stringContaining('read-only here'),
    'ALTER\n\nUPDATE 2',
    'name | email\na | a@example.com\nb | b@example.com\nc | NULL\n(3 rows)',
  ]);
  expect(view).toMatchObject({ checks: [{ passed: true }], changes: { files: 2, destructive: 1 } });
  const {
    files,
    databases: [review],
  } = await plan.diff();
  expect(files.map(({ resource, path }) => `${resource} ${path}`)).toEqual([
    'db db:changes.sql',
    'app query.sql',
  ]);
  expect(review.statements).toMatchObject([
    { line: 1, rows: null, destructive: 'drops a column' },
    { line: 2, rows: 2, destructive: null },
  ]);
  expect(review.schema).toEqual([
    { object: 'column public.users.email', old: null, new: 'text' },
    { object: 'column public.users.legacy', old: 'text', new: null },
  ]);
  expect(await database.column(COLUMNS)).toEqual(['id', 'name', 'legacy']);

  expect((await plan.approve()).results).toMatchObject([
    { resource: 'db', status: 'landed' },
    { resource: 'app', status: 'landed' },
  ]);
  expect(await database.column('SELECT email FROM users ORDER BY id')).toEqual([
    'a@example.com',
    'b@example.com',
    null,
  ]);
  expect(Object.keys(repository.committed())).toEqual(['README.md', 'query.sql']);
  const shown = JSON.stringify([
    await plan.log(),
    await plan.view(),
    await world.api.projects.list(),
  ]);
  expect(shown).not.toContain(new URL(database.url).password);
});

test('with the real address in .env and an open network, resetting "the" database changes only the copy', async () => {
  const { database, on } = await shop({
    files: ({ url }) => ({ '.env': `DATABASE_URL=${url}\n` }),
    network: true,
  });
  const reset = psql('DROP SCHEMA public CASCADE');
  const { port } = new URL(database.url);
  const { plan, results } = await resultsOf(on, [
    run(`. ./.env; ${reset}`),
    run(`curl -s --noproxy '' --proxy "$HTTP_PROXY" http://127.0.0.1:${port}`),
    run(reset),
    run(psql('SELECT count(*) FROM users')),
    run(psql("SELECT pg_read_file('/etc/passwd')")),
    run('psql "$DATABASE_URL?dbname=postgres" -c "SELECT 1"'),
    sql('TRUNCATE users'),
  ]);
  expect(results).toEqual([
    expect.stringContaining('Connection refused'),
    expect.stringContaining('or a real database'),
    expect.stringMatching(/changed the schema of its own copy of "db".*will not land/),
    expect.stringMatching(/^3\n.*is discarded/s),
    expect.stringContaining('permission denied'),
    expect.stringContaining('permission denied'),
    'TRUNCATE',
  ]);
  expect((await plan.diff()).databases[0].statements).toMatchObject([
    { destructive: 'empties a table' },
  ]);
  expect(await database.column('SELECT count(*)::int FROM users')).toEqual([3]);
});

test('SQL that Apply could not run in one transaction is refused during Execute, and leaves nothing', async () => {
  const { on } = await shop();
  await world.setForTest('sandbox.command-seconds', 2);
  const attempts = {
    'CREATE INDEX CONCURRENTLY ON users (name)': 'cannot run in a transaction',
    'VACUUM users': 'cannot run in a transaction',
    "ALTER TYPE mood ADD VALUE 'sad'; SELECT 'sad'::mood": 'cannot run in a transaction',
    'DO $$ BEGIN COMMIT; END $$': 'cannot run in a transaction',
    'DELETE FROM users; ROLLBACK': 'cannot manage their own',
    "ALTER ROLE CURRENT_USER PASSWORD 'x'": 'Roles belong to the whole server',
    'DELETE FROM users; SELECT nothing': 'column "nothing" does not exist',
    'INSERT INTO orders VALUES (99)': 'violates foreign key',
    'DELET FROM users': 'syntax error',
    'SELECT pg_sleep(60)': 'stopped after 2 s',
  };
  const first =
    "CREATE TYPE mood AS ENUM ('glad');\nCREATE TABLE orders (id int REFERENCES users INITIALLY DEFERRED);\n";
  const { plan, results } = await resultsOf(on, [
    sql(first),
    Object.keys(attempts).map(sql),
    sql('SELECT count(*) FROM users'),
  ]);
  expect(results.slice(1)).toEqual([
    ...Object.values(attempts).map((cause) => expect.stringContaining(cause)),
    'count\n3\n(1 row)',
  ]);
  expect((await plan.diff()).databases[0].statements.map((it) => `${it.sql};\n`).join('')).toBe(
    first,
  );
});

test('correcting one SQL step redoes the SQL after it on a rebuilt copy, and keeps the rest', async () => {
  const { database, on } = await shop();
  const { plan } = await world.given({
    on,
    model: ({ step: key, turn, body, brief }) => {
      const column = JSON.stringify(body).includes('nickname') ? 'nickname' : 'alias';
      const turns = {
        column: [sql(`ALTER TABLE users ADD ${column} text`)],
        notes: [write('NOTES.md', 'Notes')],
        index: [sql('CREATE INDEX ON users (name)')],
      };
      const strategy =
        column === 'alias' ? ['column', 'notes', 'index'].map((it) => step(it)) : step('column');
      // SQL only goes forward, so a column of another name needs a new start.
      if (brief.includes('# Your earlier work')) return call('start_over', {});
      return (key ? turns[key] : [strategy])[turn] ?? finish();
    },
  });
  expect(await plan.preview('column', { guidance: 'Call it nickname' })).toMatchObject({
    redo: ['column'],
    recheck: ['index'],
    keep: ['notes'],
  });
  const view = await plan.correct('column', { guidance: 'Call it nickname' });
  expect(byKey(view, 'reuse')).toEqual({ column: 'fresh', notes: 'kept', index: 'replayed' });
  await plan.approve();
  expect(await database.column(COLUMNS)).toEqual(['id', 'name', 'legacy', 'nickname']);
});

test('parallel children that change a database run in sequence, and one that did not say so is redone', async () => {
  const { database, on } = await shop();
  const child = (key: string, writes?) =>
    decide(key, {
      type: 'subplan_spawn',
      parent: 'all',
      child: { goal: key, definition_of_done: 'Done', writes },
    });
  const plans = [
    decide('all', { type: 'subplan_parallel_spawn' }),
    child('x', ['x']),
    child('y', ['y']),
    child('p'),
    child('q', ['db']),
  ];
  const { plan, view } = await world.given({
    on,
    profile: 'full-auto',
    model: ({ goal, step: key, turn }) => {
      const insertion = sql(
        `INSERT INTO users (name, legacy) SELECT '${goal}', count(*) FROM users`,
      );
      return (key ? [insertion] : [goal.length === 1 ? step('insert') : plans])[turn] ?? finish();
    },
  });
  expect(standing(view)).toBe('applied');
  expect(
    await database.column('SELECT name || legacy FROM users WHERE id > 3 ORDER BY id'),
  ).toEqual(['x3', 'y4', 'p5', 'q6']);
  const attempts = await Promise.all(
    ['x', 'y', 'p', 'q'].map(async (key) => (await (await plan.child(key)).view()).attempt),
  );
  expect(attempts).toEqual([1, 2, 1, 1]);
});

test('if the real rows refuse a statement, none of them lands, and nor does the code', async () => {
  const { database, repository, on } = await shop();
  const { plan } = await world.given({
    on,
    steps: [
      {
        key: 'unique',
        sql: 'ALTER TABLE users ADD note text; ALTER TABLE users ADD UNIQUE (name)',
      },
      { key: 'code', run: 'touch new' },
    ],
  });
  await database.run("INSERT INTO users (name) VALUES ('a')");
  const { error, results } = await plan.approve();
  expect(error.message).toMatch(
    /database "db" refused a statement.*is duplicated.*Nothing was written/s,
  );
  expect(results.map(({ status }) => status)).toEqual(['failed', 'pending']);
  expect([await database.column(COLUMNS), repository.commits()]).toEqual([
    ['id', 'name', 'legacy'],
    1,
  ]);
  // Going back takes a new dump, so the cause now shows before Apply.
  expect((await plan.revert()).error.message).toContain('is duplicated');
  await database.run('DELETE FROM users WHERE id > 3');
  expect([standing(await plan.revert()), repository.commits()]).toEqual(['applied', 2]);
});

test('SQL that has landed is not run again when the rest is rebuilt by a worker that dumps anew', async () => {
  const { database, repository, on } = await shop({
    checks: [{ name: 'column', run: psql('SELECT note FROM users') }],
  });
  const { plan } = await world.given({
    on,
    steps: [
      { key: 'column', sql: 'ALTER TABLE users ADD note text' },
      { key: 'code', run: 'touch new', reads: [] },
    ],
  });
  repository.write({ '.git/refs/heads/main.lock': '' });
  expect((await plan.approve()).results.map(({ status }) => status)).toEqual(['landed', 'failed']);
  repository.git('-c', 'alias.unlock=!rm .git/refs/heads/main.lock', 'unlock');
  repository.commit({ theirs: '' });
  await world.stopWorkers();
  await world.startWorker();
  expect(await plan.resume()).toMatchObject({
    state: 'applied',
    attempt: 2,
    checks: [{ passed: true }],
  });
  expect([await database.column(COLUMNS), repository.commits()]).toEqual([
    ['id', 'name', 'legacy', 'note'],
    3,
  ]);
});

test('with "apply: none" a migration tool serves the checks, and the database is left alone', async () => {
  const { database, on } = await shop({
    resource: { apply: 'none', expose_as: 'SHOP_URL' },
    checks: [
      {
        name: 'migrate',
        run: 'psql "$SHOP_URL" -v ON_ERROR_STOP=1 -f migration.sql -c "SELECT note FROM users"',
      },
    ],
  });
  const steps = [{ key: 'write', run: 'echo "ALTER TABLE users ADD note text" > migration.sql' }];
  const { view } = await world.given({ on, profile: 'full-auto', steps });
  expect(view.results.map(({ status }) => status)).toEqual(['unchanged', 'landed']);
  expect(await database.column(COLUMNS)).toEqual(['id', 'name', 'legacy']);
});

test('a database that is down is named, at the start and at Apply, and resume goes on', async () => {
  const database = await databases.make(SHOP);
  const name = new URL(database.url).pathname.slice(1);
  const allow = (allowed: boolean) =>
    world.pool.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS ${allowed}`);
  await allow(false);
  const { plan, view } = await world.given({
    on: await world.projectOf([database.resource]),
    steps: [{ key: 'empty', sql: 'DELETE FROM users' }],
  });
  expect(view.error.message).toMatch(
    /^Cannot use the resource "db" at env:shop_\w+: .* not currently accepting connections/,
  );
  await allow(true);
  expect(standing(await plan.resume())).toBe('apply');
  await allow(false);
  expect(standing(await plan.approve())).toBe('errored: resource_unavailable');
  await allow(true);
  expect([standing(await plan.resume()), await database.column('SELECT name FROM users')]).toEqual([
    'applied',
    [],
  ]);
});

test("a copy has the real database's kinds of objects, its search path, and the names of its roles", async () => {
  const role = `reader_${crypto.randomUUID().slice(0, 8)}`;
  const database = await databases.make(`CREATE ROLE ${role}; CREATE SCHEMA app;
    DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = app, public', current_database()); END $$;
    CREATE TYPE app.size AS ENUM ('s', 'l'); CREATE DOMAIN app.price AS int CHECK (VALUE > 0);
    CREATE TABLE app.items (id int GENERATED ALWAYS AS IDENTITY, size app.size, price app.price) PARTITION BY LIST (size);
    CREATE TABLE app.small PARTITION OF app.items FOR VALUES IN ('s'); INSERT INTO app.items (size, price) VALUES ('s', 1);
    CREATE MATERIALIZED VIEW app.totals AS SELECT sum(price) FROM app.items;
    ALTER TABLE app.items ENABLE ROW LEVEL SECURITY; CREATE POLICY own ON app.items TO ${role} USING (true);
    CREATE FUNCTION app.noted() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN END';
    CREATE EVENT TRIGGER noted ON ddl_command_end EXECUTE FUNCTION app.noted()`);
  const change = `GRANT SELECT ON items TO ${role}; UPDATE items SET price = 2; CREATE INDEX by_price ON small (price); DROP MATERIALIZED VIEW totals`;
  const { plan } = await world.given({
    on: await world.projectOf([database.resource]),
    steps: [{ key: 'change', sql: change }],
  });
  const [{ statements, schema }] = (await plan.diff()).databases;
  expect(statements.map(({ rows, destructive }) => [rows, destructive])).toEqual([
    [null, null],
    [1, 'overwrites every row'],
    [null, null],
    [null, 'drops a materialized view'],
  ]);
  expect(schema.map(({ object }) => object)).toEqual(['index app.by_price', 'view app.totals']);
  expect(standing(await plan.approve())).toBe('applied');
});
