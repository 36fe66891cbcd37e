import {
  CoppiceError,
  contentOf,
  type DatabaseReview,
  exposedAs,
  type FileVersion,
  listSome,
  MAX_DIFF_BYTES,
  type Resource,
  scriptPathOf,
} from '@coppice/core';
import type { Job } from '../job';
import { compareSchemas, type Schema } from '../resources/postgres/schema';
import { BAD_SQL, dangerOf, parseStatements, scriptOf } from '../resources/postgres/statements';
import { type Edit, editOf, type FileContent, requireContent } from '../sandbox/edits';
import type { Login } from './cluster';
import { Copy, newLogin } from './copy';
import { openDoor } from './door';
import type { Template } from './templates';

/** A fresh copy that is offered to one command, and made only if the command connects. */
export interface Loan {
  variables: Record<string, string>;
  port: number;
  /** Drops the copy. If the command used it, says what became of its writes. */
  end(): Promise<string | undefined>;
}

function asFile(script: string): FileContent | null {
  return script ? { mode: '100644', bytes: Buffer.from(script) } : null;
}

/** One database as one job sees it: the template, plus the script in the plan's content. */
export class Database {
  readonly path: string;
  /** The copy that `run` works in, and the script that has been run there. */
  private session: { copy: Copy; script: string } | undefined;

  constructor(
    readonly resource: Resource,
    private readonly job: Job,
    private readonly isIsolated: () => Promise<boolean>,
  ) {
    this.path = scriptPathOf(resource);
  }

  private async textOf(version: FileVersion | null | undefined): Promise<string> {
    return version
      ? requireContent(await this.job.loadContents([version.hash]), version.hash).toString()
      : '';
  }

  private script(): Promise<string> {
    return this.textOf(this.job.shown.find(({ path }) => path === this.path)?.new);
  }

  private async withTemplate<Result>(
    work: (template: Template) => Promise<Result>,
  ): Promise<Result> {
    const { resource } = this;
    const { plan, signal, machine } = this.job;
    const { attempt } = contentOf(plan);
    const wanted = {
      resource,
      attempt,
      rootId: plan.rootId,
      signal,
      isolated: await this.isIsolated(),
    };
    return machine.templates.use(wanted, work);
  }

  /** Dumps the real database now, so that a failure shows before any model is paid. */
  prepare(): Promise<void> {
    return this.withTemplate(async () => {});
  }

  private clone(login: Login = newLogin()): Promise<Copy> {
    return this.withTemplate((template) => Copy.of(template, login));
  }

  /** SQL can turn off any limit of the server's, so work is stopped by dropping its copy. */
  private async bounded<Result>(copy: Copy, work: () => Promise<Result>): Promise<Result> {
    const { signal, settings } = this.job;
    const seconds = settings['sandbox.command-seconds'];
    const timeout = AbortSignal.timeout(seconds * 1000);
    const stop = (): Promise<void> => copy.drop();
    for (const it of [signal, timeout]) it.addEventListener('abort', stop);
    try {
      signal.throwIfAborted();
      return await work();
    } catch (error) {
      if (error instanceof CoppiceError && error.code === BAD_SQL && copy === this.session?.copy)
        throw error;
      if (copy === this.session?.copy) this.session = undefined;
      await stop();
      signal.throwIfAborted();
      throw timeout.aborted
        ? new CoppiceError(
            BAD_SQL,
            `The SQL was stopped after ${seconds} s (sandbox.command-seconds).`,
          )
        : error;
    } finally {
      for (const it of [signal, timeout]) it.removeEventListener('abort', stop);
    }
  }

  /** Rebuilds the plan's state in a copy, and returns the rows that each statement affected. */
  private async replay(copy: Copy, script: string): Promise<(number | null)[]> {
    try {
      return await this.bounded(copy, async () => copy.replay(await parseStatements(script)));
    } catch (error) {
      if (!(error instanceof CoppiceError && error.code === BAD_SQL)) throw error;
      const message = `The plan's SQL no longer runs on a copy of "${this.resource.name}": ${error.message}\nTo have it written for the database as it is now, run: agents plan revert ${this.job.plan.rootId}`;
      throw new CoppiceError('sql_failed', message);
    }
  }

  /** Runs SQL. What it changes comes back as an edit of the script, for the caller to checkpoint. */
  async run(
    sql: string,
    { readOnly }: { readOnly: boolean },
  ): Promise<{ output: string; edit?: Edit }> {
    const [script, statements] = [await this.script(), await parseStatements(sql)];
    if (statements.length === 0) throw new CoppiceError(BAD_SQL, 'The SQL holds no statement.');
    if (Buffer.byteLength(script + sql) > MAX_DIFF_BYTES) {
      throw new CoppiceError(
        BAD_SQL,
        `A plan's SQL may not pass ${MAX_DIFF_BYTES / 2 ** 20} MB, since a person has to review it.`,
      );
    }
    if (this.session?.script !== script || !this.session.copy.cluster.isAlive) {
      await this.close();
      const copy = await this.clone();
      await this.replay(copy, script);
      this.session = { copy, script };
    }

    const { session } = this;
    const { copy } = session;
    const landed = copy.hasLanded
      ? "This plan's SQL has already landed, so no more can be added"
      : undefined;
    const barred = readOnly
      ? 'The database is read-only here. While planning, describe the change in a step'
      : landed;
    const { output, kept } = await this.bounded(copy, () => copy.run(statements, barred));
    if (kept.length === 0) return { output };
    session.script = script + scriptOf(kept);
    return {
      output,
      edit: editOf([{ path: this.path, old: asFile(script), new: asFile(session.script) }]),
    };
  }

  private describeDiscarded(before: Schema, after: Schema): string {
    const { name, apply } = this.resource;
    const changed = compareSchemas(before, after).map(({ object }) => object);
    if (changed.length === 0 || apply === 'none')
      return `"${name}" was a fresh copy, and what the command wrote to it is discarded.`;
    return `The command changed the schema of its own copy of "${name}" (${listSome(changed)}). That change is discarded and will not land. Only SQL from run_sql or an sql step lands.`;
  }

  async lend(): Promise<Loan> {
    const login = newLogin();
    const make = async (): Promise<{ copy: Copy; schema: Schema }> => {
      const copy = await this.clone(login);
      await this.replay(copy, await this.script());
      return this.bounded(copy, async () => {
        const schema = await copy.schema();
        await copy.commit();
        return { copy, schema };
      });
    };
    let made: ReturnType<typeof make> | undefined;
    const door = await openDoor(async () => {
      made ??= make();
      return (await made).copy.cluster.socket;
    });
    const url = `postgresql://${login.user}:${login.password}@127.0.0.1:${door.port}/${login.database}`;
    return {
      variables: { [exposedAs(this.resource)]: url },
      port: door.port,
      end: async () => {
        door.close();
        if (!made) return undefined;
        const { copy, schema } = await made;
        // A command may have ended every other connection to its copy, ours included.
        const after = await this.bounded(copy, () => copy.schema()).catch(() => schema);
        await copy.drop();
        return this.describeDiscarded(schema, after);
      },
    };
  }

  /** What the plan's statements do to a fresh copy, run as Apply will run it. */
  async review(): Promise<DatabaseReview> {
    const script = await this.script();
    // A child's own statements follow those that its parent had run.
    const inherited = await this.textOf(
      this.job.changeset.find(({ path }) => path === this.path)?.old,
    );
    const copy = await this.clone();
    const earlier = await this.replay(copy, inherited);
    const before = await this.bounded(copy, () => copy.schema());
    const rows = await this.replay(copy, script.slice(inherited.length));
    const after = await this.bounded(copy, () => copy.schema());
    await copy.drop();
    const statements = (await parseStatements(script))
      .slice(earlier.length)
      .map((statement, at) => ({
        sql: statement.sql,
        line: statement.line,
        rows: rows[at] ?? null,
        destructive: dangerOf(statement),
      }));
    return { resource: this.resource.name, statements, schema: compareSchemas(before, after) };
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await session?.copy.drop();
  }
}
