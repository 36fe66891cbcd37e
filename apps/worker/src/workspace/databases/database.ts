import type { DatabaseReview } from '@coppice/core/api';
import { advise, CoppiceError, listSome } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { type FileVersion, MAX_DIFF_BYTES, scriptPathOf } from '@coppice/core/content';
import { exposedAs, type Resource } from '@coppice/core/definitions';
import type { LoadContents } from '../../files/edits';
import { type Edit, type FileContent, requireContent, toEdit } from '../../files/edits';
import type { Isolation } from '../../isolation/isolation';
import { compareSchemas, type Schema } from '../../resources/postgres/schema';
import {
  BAD_SQL,
  describeDanger,
  parseStatements,
  toScript,
} from '../../resources/postgres/statements';
import type { Login } from './cluster';
import { Copy, newLogin } from './copy';
import { forwardPort } from './port-forwarder';
import type { Template, Templates } from './templates';

/** A fresh copy that is offered to one command, and made only if the command connects. */
export interface DatabaseCopy {
  variables: Record<string, string>;
  port: number;
  /** Drops the copy. If the command used it, says what became of its writes. */
  end(): Promise<string | undefined>;
}

function asFile(script: string): FileContent | null {
  return script ? { mode: '100644', bytes: Buffer.from(script) } : null;
}

/** What the copies of a database need to know of the plan that they serve. */
export interface DatabaseContext {
  templates: Templates;
  isolation: Isolation;
  rootId: string;
  /** The root's attempt in which the base was read. */
  attempt: number;
  commandSeconds: number;
  signal: AbortSignal;
  loadContents: LoadContents;
  /** The content that commands see, and the part of it that this plan made itself. */
  shownChanges(): Change[];
  ownChanges(): Change[];
}

/** One database as one job sees it: the template, plus the script in the plan's content. */
export class Database {
  readonly path: string;
  /** The copy that `run` works in, and the script that has been run there. */
  private session: { copy: Copy; script: string } | undefined;

  constructor(
    readonly resource: Resource,
    private readonly context: DatabaseContext,
  ) {
    this.path = scriptPathOf(resource);
  }

  private async textOf(version: FileVersion | null | undefined): Promise<string> {
    return version
      ? requireContent(await this.context.loadContents([version.hash]), version.hash).toString()
      : '';
  }

  private script(): Promise<string> {
    return this.textOf(this.context.shownChanges().find(({ path }) => path === this.path)?.new);
  }

  private async withTemplate<Result>(
    work: (template: Template) => Promise<Result>,
  ): Promise<Result> {
    const { resource } = this;
    const { templates, attempt, rootId, signal, isolation } = this.context;
    return templates.use({ resource, attempt, rootId, signal, isolation }, work);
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
    const { signal, commandSeconds: seconds } = this.context;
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
      const summary = `The plan's SQL no longer runs on a copy of "${this.resource.name}": ${error.message}`;
      const when = 'To have it written for the database as it is now';
      const text = advise(summary, { do: 'revert', plan_id: this.context.rootId, when }, '\n');
      throw new CoppiceError('sql_failed', text);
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
    session.script = script + toScript(kept);
    return {
      output,
      edit: toEdit([{ path: this.path, old: asFile(script), new: asFile(session.script) }]),
    };
  }

  private describeDiscarded(before: Schema, after: Schema): string {
    const { name, apply } = this.resource;
    const changed = compareSchemas(before, after).map(({ object }) => object);
    if (changed.length === 0 || apply === 'none')
      return `"${name}" was a fresh copy, and what the command wrote to it is discarded.`;
    return `The command changed the schema of its own copy of "${name}" (${listSome(changed)}). That change is discarded and will not land. Only SQL from run_sql or an sql step lands.`;
  }

  async lend(): Promise<DatabaseCopy> {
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
    const forwarder = await forwardPort(async () => {
      made ??= make();
      return (await made).copy.cluster.socket;
    });
    const url = `postgresql://${login.user}:${login.password}@127.0.0.1:${forwarder.port}/${login.database}`;
    return {
      variables: { [exposedAs(this.resource)]: url },
      port: forwarder.port,
      end: async () => {
        forwarder.close();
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
      this.context.ownChanges().find(({ path }) => path === this.path)?.old,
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
        destructive: describeDanger(statement),
      }));
    return { resource: this.resource.name, statements, schema: compareSchemas(before, after) };
  }

  async close(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    await session?.copy.drop();
  }
}
