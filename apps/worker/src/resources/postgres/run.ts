import { count, firstLine } from '@coppice/core/base';
import pg, { type Client, type QueryArrayConfig } from 'pg';
import { needsOwnTransaction, refusal, type Statement } from './statements';

const MAX_ROWS = 100;
const MAX_CELL = 300;

export const READ_ONLY = '25006';
/** It cannot run in a transaction, tried to end one, or needs what came before it to be committed. */
const NEEDS_OWN_TRANSACTION = ['25001', '2D000', '55P04'];

export interface Ran {
  /** Rows that it inserted, updated or deleted. */
  rows: number | null;
  /** What psql would print, in short. */
  output: string;
}

const AS_TEXT = { getTypeParser: () => (value: string) => value };

/** Rows past the first are counted and dropped, so a large result costs no memory. */
function stream(client: Client, text: string): Promise<Ran> {
  // The extended protocol takes one statement only, whatever the server makes of the text.
  const config = { text, rowMode: 'array', types: AS_TEXT, queryMode: 'extended' };
  const query = new pg.Query(config as QueryArrayConfig);
  const lines: string[] = [];
  let seen = 0;
  return new Promise((resolve, reject) => {
    query.on('row', (row: (string | null)[]) => {
      if (++seen > MAX_ROWS) return;
      lines.push(
        row.map((cell) => firstLine(cell?.replaceAll('\n', '\\n') ?? 'NULL', MAX_CELL)).join(' | '),
      );
    });
    query.on('error', reject);
    query.on('end', ({ command, rowCount, fields }) => {
      const rows = fields.length > 0 && command === 'SELECT' ? null : rowCount;
      const tag = [command, rows].filter((it) => it !== null).join(' ');
      const footer = `(${count(seen, 'row')}${seen > MAX_ROWS ? `, of which ${MAX_ROWS} are shown` : ''})`;
      const table = [fields.map(({ name }) => name).join(' | '), ...lines, footer];
      resolve({ rows, output: fields.length > 0 ? table.join('\n') : tag });
    });
    client.query(query);
  });
}

/** What the server refuses becomes an error with the code BAD_SQL, and the server's own as its cause. */
export async function runStatement(client: Client, statement: Statement): Promise<Ran> {
  try {
    return await stream(client, statement.sql);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') throw error;
    const { message, detail, hint, code = '' } = error;
    const refused = NEEDS_OWN_TRANSACTION.includes(code)
      ? needsOwnTransaction(statement, message)
      : refusal(statement, [`ERROR: ${message}`, detail, hint].filter(Boolean).join('\n'));
    throw Object.assign(refused, { cause: error });
  }
}

export function sqlStateOf(error: unknown): string | undefined {
  return error instanceof Error && error.cause instanceof pg.DatabaseError
    ? error.cause.code
    : undefined;
}
