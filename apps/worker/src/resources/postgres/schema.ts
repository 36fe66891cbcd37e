import type { DatabaseReview } from '@coppice/core/api';
import { hashOf } from '@coppice/core/base';
import type { Client } from 'pg';

/** The definition of each object in a database, by a name such as `column public.users.email`. */
export type Schema = ReadonlyMap<string, string>;

/** Holds the marker that Apply leaves, and is no part of anybody's schema. */
export const OWN_SCHEMA = 'coppice';

// Owners and grants are left out, since a copy has its own.
const DEFINITIONS = `
  WITH spaces AS (
    SELECT oid, nspname FROM pg_namespace
    WHERE nspname !~ '^pg_' AND nspname NOT IN ('information_schema', '${OWN_SCHEMA}')
  ), provided AS (
    SELECT objid FROM pg_depend WHERE deptype = 'e'
  ), relations AS (
    SELECT c.*, c.oid::regclass::text AS name FROM pg_class c JOIN spaces s ON s.oid = c.relnamespace
    WHERE c.oid NOT IN (SELECT objid FROM provided)
  )
  SELECT 'schema ' || quote_ident(nspname), '' FROM spaces
  UNION ALL SELECT 'extension ' || quote_ident(extname), '' FROM pg_extension
  UNION ALL SELECT 'table ' || name,
    concat_ws(' ', 'partitioned by ' || pg_get_partkeydef(oid), pg_get_expr(relpartbound, oid),
              CASE WHEN relrowsecurity THEN 'with row security' END)
    FROM relations WHERE relkind IN ('r', 'p', 'f')
  UNION ALL SELECT 'column ' || r.name || '.' || quote_ident(attname),
    concat_ws(' ', format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN 'not null' END,
              CASE WHEN attidentity <> '' THEN 'identity' END,
              CASE WHEN attgenerated <> '' THEN 'generated as ' ELSE 'default ' END || pg_get_expr(adbin, adrelid))
    FROM pg_attribute JOIN relations r ON r.oid = attrelid
    LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
    WHERE relkind IN ('r', 'p', 'f', 'c') AND attnum > 0 AND NOT attisdropped
  UNION ALL SELECT 'constraint ' || r.name || '.' || quote_ident(conname), pg_get_constraintdef(c.oid)
    FROM pg_constraint c JOIN relations r ON r.oid = conrelid WHERE contype <> 'n'
  UNION ALL SELECT 'index ' || name, pg_get_indexdef(oid) FROM relations r
    WHERE relkind IN ('i', 'I')
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = r.oid AND contype IN ('p', 'u', 'x'))
  UNION ALL SELECT 'view ' || name, pg_get_viewdef(oid) FROM relations WHERE relkind IN ('v', 'm')
  UNION ALL SELECT 'sequence ' || name, format('%s by %s', format_type(seqtypid, NULL), seqincrement)
    FROM pg_sequence JOIN relations r ON r.oid = seqrelid
  UNION ALL SELECT 'trigger ' || r.name || '.' || quote_ident(tgname),
    pg_get_triggerdef(t.oid) || CASE WHEN tgenabled = 'D' THEN ' (disabled)' ELSE '' END
    FROM pg_trigger t JOIN relations r ON r.oid = tgrelid WHERE NOT tgisinternal
  UNION ALL SELECT 'policy ' || r.name || '.' || quote_ident(polname),
    concat_ws(' ', 'for ' || polcmd::text, 'using ' || pg_get_expr(polqual, polrelid),
              'with check ' || pg_get_expr(polwithcheck, polrelid))
    FROM pg_policy JOIN relations r ON r.oid = polrelid
  UNION ALL SELECT 'function ' || p.oid::regprocedure::text, CASE WHEN prokind = 'a' THEN '' ELSE pg_get_functiondef(p.oid) END
    FROM pg_proc p JOIN spaces s ON s.oid = pronamespace WHERE p.oid NOT IN (SELECT objid FROM provided)
  UNION ALL SELECT 'type ' || t.oid::regtype::text,
    concat_ws(' ', format_type(nullif(typbasetype, 0), typtypmod),
      (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid),
      (SELECT string_agg(pg_get_constraintdef(oid), ' ' ORDER BY conname) FROM pg_constraint WHERE contypid = t.oid))
    FROM pg_type t JOIN spaces s ON s.oid = typnamespace
    WHERE typtype IN ('e', 'd', 'r') AND t.oid NOT IN (SELECT objid FROM provided)`;

/** Must be called in a transaction. */
export async function readSchema(client: Client): Promise<Schema> {
  // With no search path, every name comes out with its schema.
  await client.query("SAVEPOINT reading; SET LOCAL search_path = ''; SET LOCAL jit = off");
  const { rows } = await client.query<[string, string]>({ text: DEFINITIONS, rowMode: 'array' });
  await client.query('ROLLBACK TO SAVEPOINT reading');
  return new Map(rows.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function revisionOf(schema: Schema): string {
  return hashOf([...schema]);
}

export function compareSchemas(before: Schema, after: Schema): DatabaseReview['schema'] {
  const nameOf = (object: string): string => object.slice(object.indexOf(' '));
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((object) => before.get(object) !== after.get(object))
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))
    .map((object) => ({ object, old: before.get(object) ?? null, new: after.get(object) ?? null }));
}
