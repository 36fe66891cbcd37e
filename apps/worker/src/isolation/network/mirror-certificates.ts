import { KeyObject, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import * as x509 from '@peculiar/x509';

// To add a mirror's password to a request over TLS, the proxy must answer in the mirror's name.
// Only sandboxes trust the authority for that, and its key never leaves this process's memory.

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;
const AUTHORITY = 'CN=Coppice sandbox proxy';

export interface MirrorCertificates {
  /** As PEM. */
  authority: string;
  context: SecureContext;
}

export async function makeMirrorCertificates(hosts: string[]): Promise<MirrorCertificates> {
  x509.cryptoProvider.set(webcrypto as Parameters<typeof x509.cryptoProvider.set>[1]);
  const makeKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [authorityKeys, keys] = await Promise.all([makeKeys(), makeKeys()]);
  const shared = {
    issuer: AUTHORITY,
    signingKey: authorityKeys.privateKey,
    signingAlgorithm: ALGORITHM,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 800 * DAY_MS),
  };
  // Python 3.13 refuses a chain without the identifiers and the key usage.
  const authority = await x509.X509CertificateGenerator.create({
    ...shared,
    subject: AUTHORITY,
    publicKey: authorityKeys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(authorityKeys.publicKey),
    ],
  });
  const certificate = await x509.X509CertificateGenerator.create({
    ...shared,
    subject: 'CN=Registry mirror',
    publicKey: keys.publicKey,
    extensions: [
      new x509.SubjectAlternativeNameExtension(
        hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      ),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.AuthorityKeyIdentifierExtension.create(authorityKeys.publicKey),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return {
    authority: authority.toString('pem'),
    context: createSecureContext({ key, cert: certificate.toString('pem') }),
  };
}
