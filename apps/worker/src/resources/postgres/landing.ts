import { CoppiceError } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import type { Intent } from '@coppice/core/plan';
import pg, { type Client } from 'pg';
import { requireContent } from '../../files/edits';
import { faultPoint } from '../../process/faults';
import type { Delivery, DriverContext, Landed, Landing } from '../resource';
import { inRealDatabase } from './connection';
import { type MarkerKey, readMarker, writeMarker } from './marker';
import { runStatement } from './run';
import { OWN_SCHEMA, readSchema, revisionOf } from './schema';
import { BAD_SQL, parseStatements } from './statements';

/**
 * A statement that waits for a lock holds up every query behind it, so it gives up. A worker that
 * is frozen or gone must not keep its locks either.
 */
const PATIENCE =
  "SET LOCAL lock_timeout = '30s'; SET LOCAL idle_in_transaction_session_timeout = '30s'";

/** Runs a plan's statements in the real database: all or none, and at most once. */
export class PostgresLanding implements Landing {
  private readonly key: MarkerKey;
  private readonly hash: string;

  constructor(
    private readonly resource: Resource,
    private readonly delivery: Delivery,
    private readonly context: DriverContext,
  ) {
    this.key = [delivery.plan.id, resource.name];
    this.hash = delivery.changes[0]?.new?.hash ?? '';
  }

  /** Waits out any Apply that is under way, be it a dead worker's, so that `isApplied` is final. */
  private inTurn<Result>(
    use: (client: Client, isApplied: boolean) => Promise<Result>,
  ): Promise<Result> {
    return inRealDatabase(this.resource, this.context.signal, async (client) => {
      await client.query(
        `SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '10min'`,
      );
      await client.query("SELECT pg_advisory_xact_lock(hashtext('coppice.apply'))");
      await client.query(PATIENCE);
      const applied = await readMarker(client, this.key);
      if (applied !== undefined && applied !== this.hash) {
        throw new CoppiceError(
          'partly_applied',
          `Other statements of this plan have already run in "${this.resource.name}".`,
        );
      }
      return use(client, applied !== undefined);
    });
  }

  private async driftIn(client: Client): Promise<string | undefined> {
    if (revisionOf(await readSchema(client)) === this.delivery.revision) return undefined;
    return `The schema of the database "${this.resource.name}" has changed since the checks ran.`;
  }

  drift(): Promise<string | undefined> {
    return this.inTurn(async (client, isApplied) => (isApplied ? undefined : this.driftIn(client)));
  }

  /** Tries the marker, and rolls it back. */
  prepare(): Promise<Omit<Intent, 'resource'>> {
    return this.inTurn(async (client, isApplied) => {
      try {
        if (!isApplied) await writeMarker(client, this.key, this.hash);
        return {};
      } catch (error) {
        if (!(error instanceof pg.DatabaseError)) throw error;
        const message = `The database "${this.resource.name}" refuses Apply's marker: ${error.message}. Its role must be able to write, and to create tables in a schema named ${OWN_SCHEMA}.`;
        throw new CoppiceError('sql_failed', message);
      }
    });
  }

  async land(): Promise<Landed> {
    const statements = await parseStatements(
      requireContent(this.delivery.contents, this.hash).toString(),
    );
    return this.inTurn(async (client, isApplied) => {
      if (isApplied) return {};
      const drift = await this.driftIn(client);
      if (drift) throw new CoppiceError('drift', drift);
      await writeMarker(client, this.key, this.hash);
      try {
        for (const statement of statements) await runStatement(client, statement);
      } catch (error) {
        if (!(error instanceof CoppiceError && error.code === BAD_SQL)) throw error;
        throw new CoppiceError(
          'sql_failed',
          `The database "${this.resource.name}" refused a statement: ${error.message}`,
        );
      }
      faultPoint('before_sql_commit');
      await client.query('COMMIT');
      return {};
    });
  }

  outcome(): Promise<Landed | undefined> {
    return this.inTurn(async (_client, isApplied) => (isApplied ? {} : undefined));
  }

  /** A transaction that did not commit has left nothing. */
  async undo(): Promise<undefined> {}
}
