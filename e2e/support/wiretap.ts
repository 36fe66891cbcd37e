import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Stands before a model server. It keeps each request as it was sent, and may amend each event of a reply. */
export async function startWiretap(upstream: string, amend: (event) => void) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push(JSON.parse(body));
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(upstream + request.url, { method: 'POST', headers, body });
    const events = (await reply.text()).replace(/^data: (\{.*)$/gm, (_, data) => {
      const event = JSON.parse(data);
      amend(event);
      return `data: ${JSON.stringify(event)}`;
    });
    response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
    response.end(events);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
