import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { type Db, isAnswering } from '@coppice/db';
import { collectDefaultMetrics } from 'prom-client';
import { registry } from './metrics';

interface Monitored {
  db: Db;
  host: string;
  port: number;
  isStopping: () => boolean;
}

function verdict(response: ServerResponse, ok: boolean): void {
  response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ ok }));
}

/** Serves this worker's probes and metrics, at the paths that the web server has them under `/api`. */
export async function serveMonitor({ db, host, port, isStopping }: Monitored): Promise<void> {
  collectDefaultMetrics({ register: registry });
  const server = createServer(async ({ url = '' }, response) => {
    const [path] = url.split('?');
    if (path === '/health/live') return verdict(response, true);
    if (path === '/health/ready')
      return verdict(response, !isStopping() && (await isAnswering(db)));
    if (path !== '/metrics') return void response.writeHead(404).end();
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  });
  await once(server.listen(port, host), 'listening');
}
