import { lookup } from 'node:dns/promises';
import { networkInterfaces } from 'node:os';
import { PROXY_VARIABLES } from '@coppice/machine/company-network';
import ipaddr from 'ipaddr.js';
import { findMirrors } from './mirrors';

/** Where a sandbox finds the proxy, on its own loopback. It lies below the ports that systems hand out. */
export const PROXY_PORT = 28128;

export interface NetworkPolicy {
  /** Whether hosts that are not listed may be reached. */
  open: boolean;
  listed: readonly string[];
  /** Hosts that are refused for now. Their loopback ports still lead to the proxy, so that it can tell of the refusal. */
  withheld?: readonly string[];
  /** The URLs of Coppice's own servers and of the project's real databases, which nothing opens. */
  own: readonly string[];
}

export type Admission = { allowed: true; addresses: string[] } | { allowed: false; reason: string };
export type Resolver = (host: string) => Promise<string[]>;

const DEFAULT_PORTS: Record<string, number> = {
  'http:': 80,
  'https:': 443,
  'redis:': 6379,
  'rediss:': 6379,
};

const resolveByDns: Resolver = async (host) =>
  (await lookup(host, { all: true })).map((entry) => entry.address);

export function endpointOf(url: string): { host: string; port: number } {
  const { hostname, port, protocol } = new URL(url);
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port) || (DEFAULT_PORTS[protocol] ?? 5432),
  };
}

function isThisMachine(address: string): boolean {
  const parsed = ipaddr.process(address);
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return (
    ['loopback', 'unspecified'].includes(parsed.range()) ||
    own.some((it) => ipaddr.process(it.address).toString() === parsed.toString())
  );
}

/** Whoever may reach any host may reach the registry mirrors, even on this machine. */
function listedHosts({ open, listed }: NetworkPolicy): string[] {
  return [...listed, ...(open ? findMirrors().map(({ endpoint }) => endpoint) : [])];
}

function lists(entry: string, host: string, port: number): boolean {
  const [, name = '', only] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
  const matches = name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name;
  return matches && (only === undefined || Number(only) === port);
}

/** Through one of these, a command could reach what the policy refuses. */
function companyProxies(): string[] {
  return PROXY_VARIABLES.flatMap((name) => process.env[name] || []).map((address) =>
    address.includes('://') ? address : `http://${address}`,
  );
}

async function isOwnServer(
  policy: NetworkPolicy,
  { host, port }: { host: string; port: number },
  addresses: string[],
  resolve: Resolver,
): Promise<boolean> {
  for (const own of [...policy.own, ...companyProxies()]
    .filter((url) => URL.canParse(url))
    .map(endpointOf)) {
    if (own.port !== port) continue;
    // Behind a company's proxy, a name may have no address here.
    if (own.host === host.replace(/\.$/, '')) return true;
    const its = await resolve(own.host).catch((): string[] => []);
    const same = (address: string): boolean =>
      its.includes(ipaddr.process(address).toString()) ||
      (isThisMachine(address) && its.some(isThisMachine));
    if (addresses.some(same)) return true;
  }
  return false;
}

/**
 * Decides on a connection. The proxy connects to these addresses, so a name cannot change its answer.
 * A company's proxy looks names up itself, so one that `isProxied` need have no address here.
 */
export async function admit(
  policy: NetworkPolicy,
  host: string,
  port: number,
  { resolve = resolveByDns, isProxied = false } = {},
): Promise<Admission> {
  const refuse = (why: string): Admission => ({ allowed: false, reason: `${host}:${port} ${why}` });
  const isListed = listedHosts(policy).some((entry) => lists(entry, host, port));
  if (!isListed && !policy.open) return refuse('is not listed under "network"');

  const addresses = await resolve(host).catch(() => []);
  if (addresses.length === 0 && !isProxied) return refuse('has no address');
  if (await isOwnServer(policy, { host, port }, addresses, resolve))
    return refuse("is one of Coppice's own servers, or a real database");
  const isLocal = (address: string): boolean =>
    isThisMachine(address) || ipaddr.process(address).range() === 'linkLocal';
  if (!isListed && addresses.some(isLocal))
    return refuse('is a local address that is not listed under "network"');
  return { allowed: true, addresses };
}

/** Listed ports of the machine's loopback, which appear on the sandbox's own. */
export function loopbackForwards(policy: NetworkPolicy): string[] {
  const entries = [...listedHosts(policy), ...(policy.withheld ?? [])].filter((entry) =>
    /^(localhost|127\.0\.0\.1):\d+$/.test(entry),
  );
  return [...new Map(entries.map((entry) => [entry.split(':')[1], entry])).values()];
}
