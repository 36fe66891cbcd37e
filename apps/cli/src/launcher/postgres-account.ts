import { lchownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CoppiceError } from '@coppice/core';
import { execa } from 'execa';

const NOBODY = 65534;

/** How to run PostgreSQL's programs: words to put before the command, and ids to spawn it with. */
export interface Account {
  prefix: string[];
  ids: { uid?: number; gid?: number };
}

async function idOf(flag: '-u' | '-g'): Promise<number> {
  const { stdout, failed } = await execa('id', [flag, 'postgres'], { reject: false });
  return failed ? NOBODY : Number(stdout);
}

function giveTo(folder: string, uid: number, gid: number): void {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  // The folder comes last, so that its owner says that all of it was done.
  for (const entry of [...entries, '.']) lchownSync(join(folder, entry), uid, gid);
}

/** PostgreSQL refuses to run as root, so root lends it an account and gives that the folder. */
export async function accountFor(folder: string, server: string): Promise<Account> {
  if (process.getuid?.() !== 0) return { prefix: [], ids: {} };
  const [uid, gid] = await Promise.all([idOf('-u'), idOf('-g')]);
  if (statSync(folder).uid !== uid) giveTo(folder, uid, gid);

  // No other account can enter a 0700 folder such as root's home. Rather than open that folder
  // to everyone, this one process keeps a capability to pass. Containers grant only the second.
  const keeping = (capability: string): Account => ({
    ids: {},
    prefix: [
      'setpriv',
      `--reuid=${uid}`,
      `--regid=${gid}`,
      '--clear-groups',
      '--securebits=+no_setuid_fixup',
      `--inh-caps=-all,+${capability}`,
      `--ambient-caps=+${capability}`,
    ],
  });
  const plain: Account = { prefix: [], ids: { uid, gid } };
  const probe = ['/bin/sh', '-c', 'cd "$0" && "$1" --version', folder, server];
  for (const account of [plain, keeping('dac_read_search'), keeping('dac_override')]) {
    const [command = '', ...args] = [...account.prefix, ...probe];
    const { failed } = await execa(command, args, { ...account.ids, cwd: '/', reject: false });
    if (!failed) return account;
  }
  throw new CoppiceError(
    'start_failed',
    `PostgreSQL cannot run as root, and no other account can reach ${folder} and ${server}.\n` +
      'Run Coppice as an ordinary user, or set COPPICE_HOME to a folder such as /var/lib/coppice.',
  );
}
