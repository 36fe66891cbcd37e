import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesAuthorities, trustedAuthorities } from '@coppice/machine/company-network';

let hasOwnAuthorities: boolean | undefined;
/** By this process. An earlier worker's may be out of date. */
const written = new Set<string>();

/** The file in `folder` that git should trust, unless the user's git names one itself. */
function authoritiesFile(folder: string): string | undefined {
  if (!namesAuthorities()) return undefined;
  hasOwnAuthorities ??=
    spawnSync('git', ['config', '--get-regexp', String.raw`^http\..*sslcainfo$`]).status === 0;
  if (hasOwnAuthorities) return undefined;
  const file = join(folder, 'authorities.pem');
  if (written.has(file) && existsSync(file)) return file;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, trustedAuthorities().join('\n'));
  written.add(file);
  return file;
}

/** Git heeds neither HTTP_PROXY in capitals, nor the variables by which other programs are given authorities. */
export function companyVariables(folder: string): Record<string, string> {
  const { HTTP_PROXY, http_proxy = HTTP_PROXY } = process.env;
  const GIT_SSL_CAINFO = authoritiesFile(folder);
  return { ...(http_proxy && { http_proxy }), ...(GIT_SSL_CAINFO && { GIT_SSL_CAINFO }) };
}
