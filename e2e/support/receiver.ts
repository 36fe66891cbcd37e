import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Receives webhooks on loopback. `respond` can be replaced at any time. */
export async function startReceiver(respond = (response) => response.end('ok')) {
  const server = createServer(async (incoming, response) => {
    const { url: path, headers } = incoming;
    receiver.requests.push({ path, headers, body: await text(incoming) });
    receiver.respond(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}/hook/private-path`,
    requests: [],
    respond,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return receiver;
}
