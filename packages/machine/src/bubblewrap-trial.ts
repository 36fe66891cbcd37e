import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { execa } from 'execa';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Ubuntu 24.04 and later give a user namespace only to a program whose AppArmor profile grants one. */
function explainAppArmor(bwrap: string): string {
  const profile = `abi <abi/4.0>, profile coppice-bwrap "${bwrap}" flags=(unconfined) { userns, }`;
  const file = '/etc/apparmor.d/coppice-bwrap';
  const install = `echo '${profile.replaceAll("'", "'\\''")}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
  return `AppArmor keeps bubblewrap from making user namespaces (to allow it, install a profile: ${install} )`;
}

/** Why this copy of bubblewrap cannot make a sandbox here, or null if it can. */
export async function tryBubblewrap(
  bwrap: string | undefined,
  appArmorSwitch = APPARMOR_SWITCH,
): Promise<string | null> {
  if (process.platform !== 'linux') return 'bubblewrap runs only on Linux';
  if (!bwrap) return 'bubblewrap is not installed';
  const trial = ['--unshare-all', '--unshare-user', '--ro-bind', '/', '/', '--proc', '/proc'];
  const { failed, stderr } = await execa(bwrap, [...trial, '/bin/sh', '-c', ':'], {
    reject: false,
  });
  if (!failed) return null;
  const isRestricted =
    existsSync(appArmorSwitch) && readFileSync(appArmorSwitch, 'utf8').trim() === '1';
  return isRestricted ? explainAppArmor(realpathSync(bwrap)) : stderr || 'bubblewrap failed';
}
