import type { Client } from 'pg';
import { OWN_SCHEMA } from './schema';

// A row that commits together with a plan's statements, and so says whether they ran.

const TABLE = `${OWN_SCHEMA}.applied_plans`;

const CREATION = `CREATE TABLE ${TABLE} (
  plan_id text, resource text, script text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (plan_id, resource))`;

/** A role's own name comes first in the default path, so one named like our schema would create its tables there. */
const LEAVE_PATH = `
  SELECT set_config('search_path', regexp_replace(current_setting('search_path'), '"[$]user",? *', ''), true)
  WHERE current_user = '${OWN_SCHEMA}'`;

export type MarkerKey = [planId: string, resource: string];

async function tableExists(client: Client): Promise<boolean> {
  const sql = `SELECT FROM pg_catalog.pg_tables WHERE schemaname || '.' || tablename = $1`;
  return (await client.query(sql, [TABLE])).rowCount === 1;
}

/** The hash of the script that the plan has applied, if it has. */
export async function readMarker(client: Client, key: MarkerKey): Promise<string | undefined> {
  if (!(await tableExists(client))) return undefined;
  const sql = `SELECT script FROM ${TABLE} WHERE plan_id = $1 AND resource = $2`;
  return (await client.query<{ script: string }>(sql, key)).rows[0]?.script;
}

export async function writeMarker(client: Client, key: MarkerKey, script: string): Promise<void> {
  if (!(await tableExists(client))) {
    // Even IF NOT EXISTS needs the right to create schemas, which a role may have been spared.
    const { rowCount } = await client.query(
      'SELECT FROM pg_catalog.pg_namespace WHERE nspname = $1',
      [OWN_SCHEMA],
    );
    await client.query(`${rowCount ? '' : `CREATE SCHEMA ${OWN_SCHEMA}; `}${CREATION}`);
  }
  await client.query(`INSERT INTO ${TABLE} (plan_id, resource, script) VALUES ($1, $2, $3)`, [
    ...key,
    script,
  ]);
  await client.query(LEAVE_PATH);
}
