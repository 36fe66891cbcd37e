import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { binFoldersIn, copiesOf, isExecutable, type Program } from './programs';

const OLDEST_MAJOR = 14;

export interface PostgresPrograms {
  folder: string;
  major: number;
}

/** PostgreSQL of one major version, or of any that is supported. */
export function postgresProgram(major?: number): Program {
  return {
    title: major ? `PostgreSQL ${major}` : `PostgreSQL (${OLDEST_MAJOR} or later)`,
    commands: ['postgres'],
    packages: major
      ? { conda: `postgresql=${major}`, apt: `postgresql-${major}`, brew: `postgresql@${major}` }
      : { conda: 'postgresql', apt: 'postgresql', brew: 'postgresql@17' },
    folders: () => [
      ...binFoldersIn('/usr/lib/postgresql'),
      ...binFoldersIn('/usr', 'pgsql-'),
      ...binFoldersIn('/usr/local', 'pgsql'),
      ...binFoldersIn('/opt/homebrew/opt', 'postgresql'),
      ...binFoldersIn('/usr/local/opt', 'postgresql'),
      ...binFoldersIn('/Applications/Postgres.app/Contents/Versions'),
    ],
  };
}

/** The installation of that major version, or else the newest. */
export async function findPostgres(major?: number): Promise<PostgresPrograms | undefined> {
  const folders = new Set(copiesOf(postgresProgram()).map((file) => dirname(realpathSync(file))));
  const complete = [...folders].filter((folder) => isExecutable(join(folder, 'initdb')));
  const found = await Promise.all(
    complete.map(async (folder) => {
      const { stdout } = await execa(join(folder, 'postgres'), ['--version'], { reject: false });
      return { folder, major: Number(/\) (\d+)/.exec(stdout ?? '')?.[1]) };
    }),
  );
  return found
    .filter((programs) => (major ? programs.major === major : programs.major >= OLDEST_MAJOR))
    .sort((a, b) => b.major - a.major)[0];
}
