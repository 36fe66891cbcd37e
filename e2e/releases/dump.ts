import { hostname } from 'node:os';
import { describeDatabase } from '@coppice/db';
import { execa } from 'execa';
import { findPostgresClient } from '../../packages/machine/src';

/** Plain statements that PostgreSQL 14 and later run without psql. */
export async function dump(url: string): Promise<string> {
  const program = await findPostgresClient('pg_dump', (await describeDatabase(url)).major);
  const flags = ['--inserts', '--no-owner', '--no-privileges', '--exclude-schema=bullmq'];
  const { stdout } = await execa(program, [...flags, url]);
  // Empty lines and comments stay, since a stored text may hold lines that look like them.
  return stdout.replace(/^(\\(un)?restrict \w+|SET transaction_timeout = 0;)\n/gm, '');
}

export const hideHostName = (text: string) => text.replaceAll(`"${hostname()}"`, '"host"');
