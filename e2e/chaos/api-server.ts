// The API without the dashboard, for a run in a checkout where Next.js has not been built.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { serveApi } from '../../apps/web/src/server/http';
import { startServices } from '../../apps/web/src/server/services';

const services = await startServices(process.env);
const { hostname, port } = new URL(services.origin);

createServer(async (incoming, outgoing) => {
  const { method, headers, url } = incoming;
  try {
    const body = method === 'GET' ? undefined : await buffer(incoming);
    const request = new Request(services.origin + url, { method, headers, body });
    const response = url === '/api/health' ? new Response() : await serveApi(request, services);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(await response.text());
  } catch (error) {
    console.error(error);
    outgoing.writeHead(500).end();
  }
}).listen(Number(port), hostname);
