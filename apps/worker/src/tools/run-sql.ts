import { CoppiceError, clip } from '@coppice/core/base';
import { scriptPathOf } from '@coppice/core/content';
import { z } from 'zod';
import { BAD_SQL } from '../resources/postgres/statements';
import { badCall, defineTool } from './tool';

export const runSql = defineTool({
  name: 'run_sql',
  description:
    "Run SQL on a copy of the project's PostgreSQL database. Queries return rows. Statements that change something are kept, reviewed, and later run on the real database in one transaction. If one statement fails, none of the call's is kept.",
  input: z.object({
    sql: z.string().min(1).describe('One or more statements'),
    resource: z.string().optional().describe('Which database, if the project has several'),
  }),
  async run({ sql, resource }, call) {
    const { workspace } = call;
    try {
      const database = workspace.findDatabase(resource);
      call.observed.push({ kind: 'file', path: scriptPathOf(database) });
      const { output, edit } = await workspace.runSql(database, sql, { readOnly: !call.limits });
      const note =
        edit && database.apply === 'none'
          ? '\n[This database serves tests only. The change will not land.]'
          : '';
      return { kind: 'result', output: clip(output, call.room - note.length) + note, edit };
    } catch (error) {
      if (!(error instanceof CoppiceError && [BAD_SQL, 'no_database'].includes(error.code)))
        throw error;
      throw badCall(`Nothing was changed. ${clip(error.message, call.room)}`);
    }
  },
});
