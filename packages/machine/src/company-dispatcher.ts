import { createSecureContext } from 'node:tls';
import { Agent, Pool, ProxyAgent, setGlobalDispatcher } from 'undici';

// A file of its own, so that a process with no proxy and no authority never loads undici.

export function useDispatcher(
  authorities: string[],
  findProxy: (origin: string) => { uri: string; token?: string } | undefined,
): void {
  const tls = { secureContext: createSecureContext({ ca: authorities }) };
  const factory = (origin: string | URL) => {
    const proxy = findProxy(String(origin));
    if (!proxy) return new Pool(origin, { connect: tls });
    // Plain HTTP gets no tunnel, since Squid, for one, makes them only to port 443.
    return new ProxyAgent({ ...proxy, requestTls: tls, proxyTls: tls, proxyTunnel: false });
  };
  setGlobalDispatcher(new Agent({ factory }));
}
