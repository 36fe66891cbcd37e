import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDanger, parseStatements, toScript } from '../src/resources/postgres/statements';

const dangers = async (sql: string) => (await parseStatements(sql)).map(describeDanger);

test.each([
  ['DROP TABLE a CASCADE', 'drops a table and all that depends on it'],
  ['drop index a', 'drops an index'],
  [
    'ALTER TABLE a ADD b int, DROP c, ALTER d TYPE int',
    "drops a column, converts a column's values",
  ],
  [
    'WITH gone AS (DELETE FROM a RETURNING *) INSERT INTO b SELECT * FROM gone',
    'deletes every row',
  ],
  ['EXPLAIN ANALYZE UPDATE a SET b = 1', 'overwrites every row'],
  ['MERGE INTO a USING b ON true WHEN MATCHED THEN DELETE', 'deletes rows'],
  ['SELECT wipe()', 'runs code whose effect the statement does not show'],
  ['UPDATE a SET b = 1 WHERE c', null],
  ["INSERT INTO a VALUES ('DROP TABLE a') -- TRUNCATE a", null],
  ['CREATE TABLE a (b int REFERENCES c ON DELETE CASCADE)', null],
])('%s: %s', async (sql, danger) => {
  expect(await dangers(sql)).toEqual([danger]);
});

test('a script parses back into the statements that were added to it, each at its line', async () => {
  const text = fc.string({ unit: fc.constantFrom(...";-/*é\n'$ 😀".match(/./gsu)) });
  const statement = fc.oneof(
    text.map((it) => `INSERT INTO a VALUES ('${it.replaceAll("'", "''")}')`),
    text.map((it) => `DO $x$${it}$x$`),
    text.map((it) => `DELETE FROM a -- ${it.replaceAll('\n', '')}`),
  );
  const dressing = fc.constantFrom('', '\uFEFF', 'BEGIN;\r\n', '/* ; */ ', '-- é\n');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(dressing, statement)), async (calls) => {
      let script = '';
      for (const [before, sql] of calls) script += toScript(await parseStatements(before + sql));
      const parsed = await parseStatements(script);
      expect(parsed.map(({ sql }) => sql)).toEqual(calls.map(([, sql]) => sql.trim()));
      for (const { sql, line } of parsed)
        expect(script.split('\n')[line - 1]).toContain(sql.split('\n')[0]);
    }),
    { seed: 8, numRuns: 60 },
  );
});
