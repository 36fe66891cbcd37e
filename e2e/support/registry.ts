import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const REGISTRY_PASSWORD = 'password-of-the-mirror';

function pack(manifest) {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  mkdirSync(join(folder, 'package'));
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'package/index.js'), "module.exports = 'from the mirror';");
  const tarball = execFileSync('tar', ['-cz', '-C', folder, 'package']);
  rmSync(folder, { recursive: true });
  return tarball;
}

/** An npm registry that wants a password, and has the one package `greeter`. */
export async function startRegistry() {
  const manifest = { name: 'greeter', version: '1.0.0' };
  const tarball = pack(manifest);
  const server = createServer(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa(`ci:${REGISTRY_PASSWORD}`)}`)
      return response.writeHead(401).end();
    if (url.endsWith('.tgz')) return response.end(tarball);
    const versions = {
      '1.0.0': {
        ...manifest,
        dist: { tarball: `https://${headers.host}/greeter/-/greeter-1.0.0.tgz` },
      },
    };
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ name: 'greeter', 'dist-tags': { latest: '1.0.0' }, versions }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
