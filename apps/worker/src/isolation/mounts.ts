import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '@coppice/core/base';
import { INSIDE } from './isolation';
import {
  linkedInstallations,
  managerFolders,
  miseDefaults,
  SYSTEM,
  toolchainFolders,
} from './toolchains';

// What of the machine a command sees. Everything here is mounted read-only.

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

/** Mise would ask whether to trust the repository's settings, and cannot write in its own folders. */
const MISE = {
  MISE_TRUSTED_CONFIG_PATHS: INSIDE.work,
  MISE_CACHE_DIR: '/tmp/mise',
  MISE_STATE_DIR: '/tmp/mise',
};

export interface MachineView {
  /** Arguments for bubblewrap. */
  mounts: string[];
  variables: Record<string, string>;
}

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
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
  const own = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => (folder.endsWith('mise/shims') ? [folder, ...miseDefaults()] : folder));
  const path = [...own, dirname(process.execPath)].filter(
    (folder) => !folder.includes('node_modules/') && mayShow(folder),
  );

  const named = [
    ...managerFolders(),
    ['SSL_CERT_DIR', process.env.SSL_CERT_DIR ?? ''] as const,
  ].filter(([, value]) => mayShow(value));
  const etc = readdirSync('/etc')
    .filter((name) => ETC.test(name))
    .map((name) => join('/etc', name));
  const wanted = [
    ...etc,
    ...CERTIFICATES,
    ...named.map(([, value]) => value),
    ...path.flatMap(toolchainFolders),
    ...linkedInstallations(path),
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
  // asdf looks for the versions to use in each folder above the work tree.
  const versions = [
    '--ro-bind-try',
    join(homedir(), '.tool-versions'),
    join(INSIDE.work, '../.tool-versions'),
  ];
  const mise = named.some(([name]) => name === 'MISE_DATA_DIR') && MISE;
  return {
    mounts: [
      ...shown.flatMap(mount),
      ...versions,
      ...masked.flatMap((folder) => ['--tmpfs', folder]),
    ],
    variables: { PATH: [...new Set(path)].join(delimiter), ...Object.fromEntries(named), ...mise },
  };
}
