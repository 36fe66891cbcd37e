import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { findPostgres, onPath } from '../../packages/machine/src';

const COMMANDS = 'sh bash cat cp env git grep head id ls mkdir rm sleep tee touch wc'.split(' ');

async function librariesOf(programs: string[]) {
  const { stdout } = await execa('ldd', programs, { reject: false });
  return [...stdout.matchAll(/(\/\S+) \(0x/g)].map(([, path]) => resolve(path));
}

/**
 * An image made of this machine's shell, git, Node, npm and PostgreSQL, since none may be pulled.
 * It also has the program `only-in-image`. Podman keeps it for the next run.
 */
export async function buildImage() {
  const { folder: postgres } = await findPostgres();
  const { stdout } = await execa(join(postgres, 'pg_config'), ['--sharedir', '--pkglibdir']);
  const [share, modules] = stdout.split('\n');
  const servers = ['initdb', 'postgres', 'psql'].map((name) => join(postgres, name));
  const plugins = readdirSync(modules)
    .filter((name) => /^(plpgsql|dict_snowball)\./.test(name))
    .map((name) => join(modules, name));
  const programs = [...COMMANDS.map(onPath), process.execPath, ...servers, ...plugins];
  const npm = dirname(dirname(realpathSync(onPath('npm'))));
  const data = [
    npm,
    share,
    '/usr/lib/locale/C.utf8',
    '/usr/share/zoneinfo/UTC',
    '/usr/share/zoneinfo/Etc/UTC',
  ].filter(existsSync);
  const paths = [...new Set([...programs, ...(await librariesOf(programs)), ...data])];
  const name = `localhost/coppice-test:${createHash('sha256').update(paths.join()).digest('hex').slice(0, 12)}`;
  if (!(await execa('podman', ['image', 'exists', name], { reject: false })).failed) return name;

  const extra = mkdtempSync(join(tmpdir(), 'coppice-image-'));
  for (const folder of ['bin', 'opt/bin', 'var/tmp'])
    mkdirSync(join(extra, folder), { recursive: true });
  await execa('chmod', ['1777', join(extra, 'var/tmp')]);
  for (const shell of ['sh', 'bash']) await execa('cp', [onPath(shell), join(extra, 'bin', shell)]);
  writeFileSync(join(extra, 'opt/bin/only-in-image'), '#!/bin/sh\necho from the image\n', {
    mode: 0o755,
  });
  writeFileSync(join(extra, 'opt/bin/npm'), `#!/bin/sh\nexec node ${npm}/bin/npm-cli.js "$@"\n`, {
    mode: 0o755,
  });
  const path = [...new Set(['/opt/bin', ...programs.map(dirname)])].join(':');
  const files = ['-C', '/', ...paths.map((it) => it.slice(1)), '-C', extra, 'bin', 'opt', 'var'];
  await execa('tar', ['--create', '--dereference', '--hard-dereference', ...files], {
    buffer: { stdout: false },
  }).pipe('podman', ['import', '--quiet', `--change=ENV PATH=${path}`, '-', name]);
  rmSync(extra, { recursive: true });
  return name;
}

/** The settings under which commands run in containers of that image. */
export async function containerSettings() {
  const image = await buildImage();
  return {
    'sandbox.isolation': 'container',
    'sandbox.image': image,
    'sandbox.postgres-image': image,
  };
}
