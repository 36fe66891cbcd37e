import { CoppiceError } from '@coppice/core/base';
import pg, { type Client } from 'pg';
import { type Ran, READ_ONLY, runStatement, sqlStateOf } from '../../resources/postgres/run';
import { readSchema, type Schema } from '../../resources/postgres/schema';
import {
  BAD_SQL,
  looksLikeQuery,
  refusal,
  type Statement,
} from '../../resources/postgres/statements';
import { type Cluster, type Login, newName, newPassword } from './cluster';
import type { Template } from './templates';

export function newLogin(): Login {
  const name = newName('copy');
  return { user: name, database: name, password: newPassword() };
}

/** A disposable clone of a template, with one open transaction, as Apply will have. */
export class Copy {
  private constructor(
    readonly cluster: Cluster,
    private readonly login: Login,
    private readonly client: Client,
    readonly hasLanded: boolean,
  ) {}

  /** Its role is no superuser, and may connect to no other database. */
  static async of({ cluster, name, searchPath, hasLanded }: Template, login: Login): Promise<Copy> {
    const { user, password, database } = login;
    await cluster.asAdmin(async (admin) => {
      await admin.query(`CREATE DATABASE ${database} TEMPLATE ${name}`);
      await admin.query(`
        CREATE ROLE ${user} LOGIN PASSWORD '${password}' IN ROLE ${name};
        REVOKE ALL ON DATABASE ${database} FROM PUBLIC;
        GRANT CONNECT ON DATABASE ${database} TO ${user};
        GRANT CREATE, TEMPORARY ON DATABASE ${database} TO ${name};
        ALTER ROLE ${user} SET role = ${name};
        SELECT set_config('search_path', ${pg.escapeLiteral(searchPath)}, true);
        ALTER ROLE ${user} SET search_path FROM CURRENT`);
    });
    const client = await cluster.connect(login);
    await client.query('BEGIN');
    return new Copy(cluster, login, client, hasLanded);
  }

  /** Runs statements that have run before, on this plan's earlier copies. */
  async replay(statements: readonly Statement[]): Promise<(number | null)[]> {
    const rows: (number | null)[] = [];
    for (const statement of this.hasLanded ? [] : statements)
      rows.push((await runStatement(this.client, statement)).rows);
    return rows;
  }

  private async undoing<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.client.query('SAVEPOINT trial');
    return work().finally(() => this.client.query('ROLLBACK TO SAVEPOINT trial; RELEASE trial'));
  }

  /** Undefined if the statement turns out to write. */
  private query(statement: Statement): Promise<Ran | undefined> {
    return this.undoing(async () => {
      await this.client.query('SET LOCAL transaction_read_only = on');
      return runStatement(this.client, statement).catch((error) => {
        if (sqlStateOf(error) === READ_ONLY) return undefined;
        throw error;
      });
    });
  }

  /** Runs all of the statements or none. Returns those that changed something. `barred` says why none may. */
  async run(
    statements: readonly Statement[],
    barred?: string,
  ): Promise<{ output: string; kept: Statement[] }> {
    const { client } = this;
    const [outputs, kept]: [string[], Statement[]] = [[], []];
    await client.query('SAVEPOINT call');
    try {
      for (const statement of statements) {
        const answer = looksLikeQuery(statement) ? await this.query(statement) : undefined;
        if (!answer && barred) throw refusal(statement, barred);
        if (!answer) kept.push(statement);
        outputs.push((answer ?? (await runStatement(client, statement))).output);
      }
      const last = kept.at(-1);
      // A deferred constraint would otherwise be found broken only when Apply commits.
      if (last)
        await this.undoing(() =>
          runStatement(client, { ...last, sql: 'SET CONSTRAINTS ALL IMMEDIATE' }),
        );
    } catch (error) {
      if (error instanceof CoppiceError && error.code === BAD_SQL)
        await client.query('ROLLBACK TO SAVEPOINT call; RELEASE call');
      throw error;
    }
    await client.query('RELEASE call');
    return { output: outputs.join('\n\n'), kept };
  }

  schema(): Promise<Schema> {
    return readSchema(this.client);
  }

  /** Lets other connections see what has been run. */
  async commit(): Promise<void> {
    await runStatement(this.client, { sql: 'COMMIT', kind: 'TransactionStmt', node: {}, line: 0 });
    await this.client.query('BEGIN');
  }

  /** Also ends whatever is running in it. A server that has gone took the copy with it. */
  async drop(): Promise<void> {
    const { user, database } = this.login;
    await this.cluster
      .administer(`DROP DATABASE ${database} WITH (FORCE)`, `DROP ROLE ${user}`)
      .catch(() => {});
    await this.client.end();
  }
}
