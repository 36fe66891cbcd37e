/**
 * A PostgreSQL URL for Node's driver, to which `sslmode=require` would otherwise mean that the
 * certificate is checked. To libpq it means that only with an `sslrootcert`.
 */
export function asLibpqReadsIt(url: string): string {
  return /[?&]sslmode=(require|prefer)(&|$)/.test(url) ? `${url}&uselibpqcompat=true` : url;
}
