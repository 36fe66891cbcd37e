import { CoppiceError, firstLine, messageOf } from '@coppice/core/base';

// Reading SQL with PostgreSQL's own parser.

/** The code of a refusal of some SQL, which whoever wrote it can mend. */
export const BAD_SQL = 'bad_sql';

export interface Statement {
  sql: string;
  /** The parser's name for it, such as `DropStmt`. */
  kind: string;
  node: Node;
  /** Where it starts in the text. */
  line: number;
}

type Node = Record<string, unknown>;

const QUERIES = ['SelectStmt', 'ExplainStmt', 'VariableShowStmt'];

const ROLES = 'Roles belong to the whole server, not to this database';
const SERVER = 'It changes the server, not what is in this database';
const NO_TRANSACTION = 'It cannot run in a transaction, and Apply is one transaction';

const REFUSED: Record<string, string> = {
  TransactionStmt: 'Apply runs all statements in one transaction, so they cannot manage their own',
  CopyStmt: 'COPY needs a file or a stream that Apply would not have. Use INSERT or SELECT',
  ...Object.fromEntries(
    ['CreateRoleStmt', 'AlterRoleStmt', 'AlterRoleSetStmt', 'DropRoleStmt', 'GrantRoleStmt'].map(
      (kind) => [kind, ROLES],
    ),
  ),
  ...Object.fromEntries(
    ['CreatedbStmt', 'DropdbStmt', 'AlterSystemStmt'].map((kind) => [kind, NO_TRANSACTION]),
  ),
  ...Object.fromEntries(
    ['AlterDatabaseStmt', 'AlterDatabaseSetStmt', 'LoadStmt'].map((kind) => [kind, SERVER]),
  ),
};

export function refusal({ sql }: Pick<Statement, 'sql'>, why: string): CoppiceError {
  return new CoppiceError(BAD_SQL, `${firstLine(sql, 200)}\n${why.replace(/\.?$/, '.')}`);
}

export function needsOwnTransaction(statement: Statement, said: string): CoppiceError {
  const advice = /concurrently/i.test(statement.sql) ? ' Leave out CONCURRENTLY' : '';
  return refusal(statement, `${NO_TRANSACTION} (${said}).${advice}`);
}

function requireAllowed(statement: Statement): void {
  const { kind, node } = statement;
  const why = REFUSED[kind];
  if (why) throw refusal(statement, why);
  const setting = kind === 'VariableSetStmt' ? String(node.name).toLowerCase() : '';
  if (
    /^(role|session_authorization|(default_)?transaction.*|session characteristics)$/.test(setting)
  ) {
    throw refusal(statement, 'The role and the transaction are set by Apply');
  }
}

/** Migration files often wrap themselves in these, and lose nothing by sharing a transaction. */
function isWrapper({ kind, node }: Statement): boolean {
  return kind === 'TransactionStmt' && /^TRANS_STMT_(BEGIN|START|COMMIT)$/.test(String(node.kind));
}

/** Splits SQL into statements, and refuses any that Apply could not run. */
export async function parseStatements(text: string): Promise<Statement[]> {
  // Loaded late, since most plans have no database.
  const { parse } = await import('libpg-query');
  const source = text.replace(/^\uFEFF/, '');
  if (source.includes('\0')) throw new CoppiceError(BAD_SQL, 'SQL cannot hold a NUL character.');
  if (!source.trim()) return [];
  const { stmts = [] } = await parse(source).catch((error) => {
    throw new CoppiceError(BAD_SQL, `The SQL cannot be read: ${messageOf(error)}.`);
  });

  // The parser counts in bytes.
  const bytes = Buffer.from(source);
  let [line, counted] = [1, 0];
  const statements = stmts.map(
    ({ stmt = {}, stmt_location: start = 0, stmt_len: length }): Statement => {
      const [kind = '', node = {}] = Object.entries(stmt)[0] ?? [];
      for (; counted < start; counted++) if (bytes[counted] === 10) line += 1;
      const sql = bytes.toString('utf8', start, length ? start + length : undefined).trim();
      return { sql, kind, node: node as Node, line };
    },
  );
  const wanted = statements.filter((statement) => !isWrapper(statement));
  wanted.forEach(requireAllowed);
  return wanted;
}

/** Statements as a script that parses back into them. */
export function toScript(statements: readonly Statement[]): string {
  return statements.map(({ sql }) => `${sql}${/--[^\n]*$/.test(sql) ? '\n' : ''};\n`).join('');
}

/** Whether it may turn out to change nothing. A SELECT can still call a function that writes. */
export function looksLikeQuery({ kind }: Statement): boolean {
  return QUERIES.includes(kind);
}

const UNREADABLE = 'runs code whose effect the statement does not show';

function objectOf(type: unknown): string {
  return String(type)
    .replace('OBJECT_', '')
    .replace('MATVIEW', 'materialized view')
    .replace('TABCONSTRAINT', 'constraint')
    .replaceAll('_', ' ')
    .toLowerCase();
}

const DANGERS: Record<string, (node: Node) => string | undefined> = {
  DropStmt: ({ removeType, behavior }) => {
    const object = objectOf(removeType);
    return `drops ${/^[aeiou]/.test(object) ? 'an' : 'a'} ${object}${behavior === 'DROP_CASCADE' ? ' and all that depends on it' : ''}`;
  },
  DropOwnedStmt: () => 'drops all that a role owns',
  TruncateStmt: () => 'empties a table',
  DeleteStmt: ({ whereClause }) => (whereClause ? 'deletes rows' : 'deletes every row'),
  UpdateStmt: ({ whereClause }) => (whereClause ? undefined : 'overwrites every row'),
  MergeWhenClause: ({ commandType }) => (commandType === 'CMD_DELETE' ? 'deletes rows' : undefined),
  AlterTableCmd: ({ subtype }) =>
    ({
      AT_DropColumn: 'drops a column',
      AT_DropConstraint: 'drops a constraint',
      AT_AlterColumnType: "converts a column's values",
      AT_DetachPartition: 'detaches a partition',
      AT_DisableRowSecurity: 'turns off row security',
    })[String(subtype)],
  DoStmt: () => UNREADABLE,
  CallStmt: () => UNREADABLE,
  ExecuteStmt: () => UNREADABLE,
};

function dangersIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([kind, node]) => {
    const danger = Object.hasOwn(DANGERS, kind) ? DANGERS[kind]?.(node) : undefined;
    return [...(danger ? [danger] : []), ...dangersIn(node)];
  });
}

/** What a statement of a changeset can destroy, at any depth of it. */
export function describeDanger({ kind, node }: Statement): string | null {
  const dangers = new Set(dangersIn({ [kind]: node }));
  // A plain SELECT is in a changeset only because a function that it calls wrote something.
  if (kind === 'SelectStmt' && !node.intoClause && !node.withClause) dangers.add(UNREADABLE);
  return [...dangers].join(', ') || null;
}
