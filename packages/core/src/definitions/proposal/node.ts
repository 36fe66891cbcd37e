import { type ManifestFolder, tableAt } from './folder';
import { chooseScripts } from './node-scripts';
import { findHosts, type Recipe } from './toolchain';

/** Where a repository has lockfiles of several, and names none, the first of these wins. */
const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCKFILES;
const MANAGERS = Object.keys(LOCKFILES) as Manager[];

const DEPENDENCIES = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'peerDependencies',
];

function findLockfile(folder: ManifestFolder, manager: Manager): string | undefined {
  return LOCKFILES[manager].find((name) => folder.has(name));
}

function isWorkspace(folder: ManifestFolder): boolean {
  return folder.has('pnpm-workspace.yaml') || 'workspaces' in tableAt(folder.data('package.json'));
}

/** A package of a monorepo is installed from the lockfile of its workspace. */
function findRoot(folder: ManifestFolder): ManifestFolder {
  if (MANAGERS.some((it) => findLockfile(folder, it))) return folder;
  for (let above = folder.parent; above; above = above.parent) if (isWorkspace(above)) return above;
  return folder;
}

function flagForLockfile(root: ManifestFolder, manager: Manager, pinned: string): string {
  const isNewYarn = /^yarn@(?!1\.)/.test(pinned) || /^__metadata:/m.test(root.text('yarn.lock'));
  return manager === 'yarn' && isNewYarn ? '--immutable' : '--frozen-lockfile';
}

function findRegistries(root: ManifestFolder, manager: Manager, lockfile = ''): string[] {
  const settings = `${root.text('.npmrc')}\n${root.text('.yarnrc.yml')}`;
  const own = findHosts(settings, /^(?:registry *=|npmRegistryServer:) *["']?/);
  const usual = manager === 'yarn' ? 'registry.yarnpkg.com' : 'registry.npmjs.org';
  return [
    ...(own.length > 0 ? own : [usual]),
    ...findHosts(settings, /^(?:@[\w.-]+:registry *=| +npmRegistryServer:) *["']?/),
    ...findHosts(root.text(lockfile), /(?:resolved"?:?|tarball:) "?/),
  ];
}

export function node(folder: ManifestFolder): Recipe | undefined {
  if (!folder.has('package.json')) return undefined;
  const manifest = folder.data('package.json');
  const root = findRoot(folder);
  const { packageManager } = tableAt(root.data('package.json'));
  const pinned = typeof packageManager === 'string' ? packageManager : '';
  const manager =
    MANAGERS.find((it) => pinned.startsWith(`${it}@`)) ??
    MANAGERS.find((it) => findLockfile(root, it)) ??
    (root.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const lockfile = findLockfile(root, manager);

  // Node's own Corepack fetches either of these, in the version that the package names.
  const isFetched =
    ['pnpm', 'yarn'].includes(manager) && folder.lacks(manager) && !folder.lacks('corepack');
  const command = isFetched ? `corepack ${manager}` : manager;
  const locked =
    manager === 'npm' ? 'npm ci' : `${command} install ${flagForLockfile(root, manager, pinned)}`;
  const install = lockfile ? locked : `${command} install`;
  const hasDependencies = DEPENDENCIES.some(
    (key) => Object.keys(tableAt(manifest, key)).length > 0,
  );
  const needsInstall = hasDependencies || isFetched || isWorkspace(root);

  const { chosen, notes } = chooseScripts(tableAt(manifest, 'scripts'));
  // `bun test` is Bun's own test runner, whatever the script says.
  const run = (script: string): string =>
    script === 'test' && manager !== 'bun' ? `${command} test` : `${command} run ${script}`;
  return {
    tool: manager,
    files: ['package.json', ...(lockfile ? [lockfile] : [])],
    program: isFetched ? 'corepack' : manager,
    setup: needsInstall ? install : undefined,
    checks: Object.fromEntries(chosen.map(([check, script]) => [check, run(script)])),
    hosts: [
      ...findRegistries(root, manager, lockfile),
      ...(isFetched ? ['registry.npmjs.org'] : []),
    ],
    notes,
  };
}
