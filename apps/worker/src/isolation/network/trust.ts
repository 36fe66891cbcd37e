import { createHash, X509Certificate } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';
import { namesAuthorities, trustedAuthorities } from '@coppice/machine/company-network';
import type { MirrorCertificates } from './mirror-certificates';
import { mirrorsWithCredentials } from './mirrors';
import { endpointOf } from './network-policy';

// The certificate authorities that the proxy trusts, and those that a sandbox does.

/** Java's usual one. The store holds nothing secret. */
export const JAVA_STORE_PASSWORD = 'changeit';

let ownContext: SecureContext | undefined;
let certificates: Promise<MirrorCertificates> | undefined;
let files: Promise<Record<string, string | Buffer>> | undefined;

export function trustedContext(): SecureContext {
  ownContext ??= createSecureContext({ ca: trustedAuthorities() });
  return ownContext;
}

function hostsToStandInFor(): string[] {
  return mirrorsWithCredentials()
    .filter(({ url }) => url.protocol === 'https:')
    .map(({ url }) => endpointOf(url.href).host);
}

export function mirrorCertificates(): Promise<MirrorCertificates> {
  certificates ??= import('./mirror-certificates').then(({ makeMirrorCertificates }) =>
    makeMirrorCertificates(hostsToStandInFor()),
  );
  return certificates;
}

/** Otherwise a sandbox trusts what its system does. */
export function needsOwnTrust(): boolean {
  return namesAuthorities() || hostsToStandInFor().length > 0;
}

function bigEndian(value: number, bytes: number): Buffer {
  return Buffer.from(value.toString(16).padStart(bytes * 2, '0'), 'hex');
}

/** Java reads no PEM. This is its JKS format, version 2, with an entry of type 2 for each certificate. */
function toJavaStore(authorities: string[]): Buffer {
  const sized = (bytes: Buffer, width: number): Buffer[] => [bigEndian(bytes.length, width), bytes];
  const entries = authorities.flatMap((pem, at) => [
    bigEndian(2, 4),
    ...sized(Buffer.from(`authority-${at}`), 2),
    bigEndian(0, 8),
    ...sized(Buffer.from('X.509'), 2),
    ...sized(new X509Certificate(pem).raw, 4),
  ]);
  const head = [0xfeedfeed, 2, authorities.length].map((word) => bigEndian(word, 4));
  const body = Buffer.concat([...head, ...entries]);
  const password = Buffer.from(JAVA_STORE_PASSWORD, 'utf16le').swap16();
  const digest = createHash('sha1').update(password).update('Mighty Aphrodite').update(body);
  return Buffer.concat([body, digest.digest()]);
}

async function makeFiles(): Promise<Record<string, string | Buffer>> {
  const own = hostsToStandInFor().length > 0 ? [(await mirrorCertificates()).authority] : [];
  const authorities = [...trustedAuthorities(), ...own];
  return { 'trust.pem': `${authorities.join('\n')}\n`, 'trust.jks': toJavaStore(authorities) };
}

export async function trustFiles(): Promise<Record<string, string | Buffer>> {
  if (needsOwnTrust()) files ??= makeFiles();
  return files ?? {};
}
