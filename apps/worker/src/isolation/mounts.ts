import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '@coppice/core/base';

// What of the machine a command sees. Everything here is mounted read-only.

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];

/** The parts of /etc that programs need in order to start. None of them holds a credential. */
const ETC =
  /^(alternatives|ld\.so\..*|localtime|timezone|os-release|nsswitch\.conf|protocols|services|mime\.types|fonts|ca-certificates.*|crypto-policies|java.*|maven|perl|python3.*|php)$/;
const CERTIFICATES = [
  '/etc/ssl/certs',
  '/etc/ssl/cert.pem',
  '/etc/ssl/openssl.cnf',
  '/etc/pki/ca-trust',
  '/etc/pki/tls/certs',
];

/** Variables that name trusted certificates, which commands need in order to use TLS. */
const TRUST = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'PIP_CERT',
  'GIT_SSL_CAINFO',
];

/** Folders beside a toolchain's `bin` that it needs. Its other neighbours may hold credentials. */
const BESIDE_BIN = [
  'bin',
  'lib',
  'lib64',
  'libexec',
  'include',
  'pkg',
  'src',
  'conf',
  'ssl',
  'versions',
  'installs',
  'pyenv.d',
  'version',
  'VERSION',
  'go.env',
  'pyvenv.cfg',
];

/** Version managers that look for their toolchains under the real home folder. */
const MANAGERS = { PYENV_ROOT: '.pyenv', RBENV_ROOT: '.rbenv', RUSTUP_HOME: '.rustup' };

export interface MachineView {
  /** Arguments for bubblewrap. */
  mounts: string[];
  variables: Record<string, string>;
}

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

function toolchainFolders(binFolder: string): string[] {
  const prefix = dirname(binFolder);
  if (!['bin', 'shims'].includes(basename(binFolder)) || prefix === homedir()) return [binFolder];
  return [binFolder, ...BESIDE_BIN.map((name) => join(prefix, name))];
}

/** `hidden` folders stay out of sight even where they lie inside something that is mounted. */
export function machineView(hidden: readonly string[]): MachineView {
  const secret = hidden.map(realPath);
  const mayShow = (path: string): boolean => {
    if (!isAbsolute(path) || !existsSync(path)) return false;
    const real = realpathSync.native(path);
    return (
      !isWithin(homedir(), real.replace(/\/$/, '')) &&
      !secret.some((folder) => isWithin(real, folder))
    );
  };
  // npm puts Coppice's own dependencies on the PATH, and they are no part of the machine.
  const path = [...(process.env.PATH ?? '').split(delimiter), dirname(process.execPath)].filter(
    (folder) => !folder.includes('node_modules/') && mayShow(folder),
  );

  const named = [
    ...TRUST.map((name) => [name, process.env[name] ?? ''] as const),
    ...Object.entries(MANAGERS).map(
      ([name, folder]) => [name, process.env[name] ?? join(homedir(), folder)] as const,
    ),
    ['JAVA_HOME', process.env.JAVA_HOME ?? ''] as const,
  ].filter(([, value]) => mayShow(value));
  const etc = readdirSync('/etc')
    .filter((name) => ETC.test(name))
    .map((name) => join('/etc', name));
  const wanted = [
    ...etc,
    ...CERTIFICATES,
    ...named.map(([, value]) => value),
    ...path.flatMap(toolchainFolders),
  ];

  const system = SYSTEM.filter((folder) => existsSync(folder));
  const shown: string[] = [];
  for (const folder of [...system, ...wanted.filter(mayShow).sort()]) {
    if (!shown.some((outer) => isWithin(folder, outer))) shown.push(folder);
  }
  const mount = (folder: string): string[] =>
    system.includes(folder) && lstatSync(folder).isSymbolicLink()
      ? ['--symlink', readlinkSync(folder), folder]
      : ['--ro-bind-try', folder, folder];
  const masked = secret.filter(
    (folder) => existsSync(folder) && shown.some((outer) => isWithin(folder, outer)),
  );
  return {
    mounts: [...shown.flatMap(mount), ...masked.flatMap((folder) => ['--tmpfs', folder])],
    variables: { PATH: [...new Set(path)].join(delimiter), ...Object.fromEntries(named) },
  };
}
