import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { binFoldersIn, copiesOf, isExecutable, type Program } from './programs';

const OLDEST_MAJOR = 14;

/** The locale of the clusters that Coppice makes. */
export const CLUSTER_LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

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

async function majorOf(program: string): Promise<number> {
  const { stdout } = await execa(program, ['--version'], { reject: false });
  return Number(/\) (\d+)/.exec(stdout ?? '')?.[1]);
}

/** A copy of the server's own major version, since a newer one writes what the server cannot read. */
export async function findPostgresClient(
  command: string,
  server: number,
): Promise<string | undefined> {
  const paths = copiesOf({ ...postgresProgram(), commands: [command] });
  const found = await Promise.all(
    paths.map(async (path) => ({ path, major: await majorOf(path) })),
  );
  return found.find(({ major }) => major === server)?.path;
}

/** The installation of that major version, or else the newest. */
export async function findPostgres(major?: number): Promise<PostgresPrograms | undefined> {
  const folders = new Set(copiesOf(postgresProgram()).map((file) => dirname(realpathSync(file))));
  const complete = [...folders].filter((folder) => isExecutable(join(folder, 'initdb')));
  const found = await Promise.all(
    complete.map(async (folder) => ({ folder, major: await majorOf(join(folder, 'postgres')) })),
  );
  return found
    .filter((programs) => (major ? programs.major === major : programs.major >= OLDEST_MAJOR))
    .sort((a, b) => b.major - a.major)[0];
}
