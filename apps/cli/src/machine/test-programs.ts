// The entry point through which `npm test` finds or installs what its suites run.
import { join } from 'node:path';
import { BUBBLEWRAP, findPostgres, type Program, postgresProgram } from '@coppice/machine';
import { obtain, obtainProgram } from './install';

const REDIS: Program = {
  title: 'Redis',
  commands: ['redis-server'],
  packages: { conda: 'redis-server', apt: 'redis-server', brew: 'redis' },
};

const CHROMIUM: Program = {
  title: 'Chromium',
  commands: ['chromium', 'chromium-browser', 'google-chrome'],
  packages: { apt: 'chromium' },
};

/** Chromium without its windows, which takes far less CPU. Only Debian packages it. */
const HEADLESS_SHELL: Program = {
  title: "Chromium's headless shell",
  commands: ['chromium-headless-shell', ...CHROMIUM.commands],
  packages: { apt: 'chromium-headless-shell' },
};

const GIT_LFS: Program = {
  title: 'Git LFS',
  commands: ['git-lfs'],
  packages: { conda: 'git-lfs', apt: 'git-lfs', brew: 'git-lfs' },
};

/** Debian would choose crun, which fails where cgroups of both versions are mounted. */
const PODMAN: Program = {
  title: 'Podman',
  commands: ['podman'],
  packages: { apt: 'podman runc uidmap', brew: 'podman' },
};

const PGBOUNCER: Program = {
  title: 'PgBouncer',
  commands: ['pgbouncer'],
  packages: { apt: 'pgbouncer', brew: 'pgbouncer' },
  folders: () => ['/usr/sbin'],
};

const PROGRAMS = {
  podman: PODMAN,
  pgbouncer: PGBOUNCER,
  'git-lfs': GIT_LFS,
  bubblewrap: BUBBLEWRAP,
  redis: REDIS,
  chromium: CHROMIUM,
};

/** The program's path. */
export async function obtainNamed(
  name: keyof typeof PROGRAMS | 'postgres' | 'browser',
): Promise<string> {
  if (name === 'browser') return obtainProgram(HEADLESS_SHELL).catch(() => obtainProgram(CHROMIUM));
  if (name !== 'postgres') return obtainProgram(PROGRAMS[name]);
  const { folder } = await obtain(postgresProgram(), findPostgres);
  return join(folder, 'postgres');
}
