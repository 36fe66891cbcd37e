/**
 * A PostgreSQL URL for Node's driver, to which `sslmode=require` would otherwise mean that the
 * certificate is checked. To libpq it means that only with an `sslrootcert`.
 */
export function asLibpqReadsIt(url: string): string {
  const modes = url.includes('sslrootcert=')
    ? ['require', 'prefer', 'verify-ca']
    : ['require', 'prefer'];
  return modes.includes(/[?&]sslmode=([^&]*)/.exec(url)?.[1] ?? '')
    ? `${url}&uselibpqcompat=true`
    : url;
}
