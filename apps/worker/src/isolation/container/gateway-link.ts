import { once } from 'node:events';
import { type ClientHttp2Session, type ClientHttp2Stream, connect, constants } from 'node:http2';
import { createInterface } from 'node:readline';
import { Duplex, type Readable, type Writable } from 'node:stream';

/** The worker's end of gateway.ts: the ports on a container's loopback. */
export class GatewayLink {
  private readonly session: ClientHttp2Session;
  /** Resolves once the gateway has spoken, and never if it fails to start. */
  readonly ready: Promise<unknown>;

  constructor({ stdin, stdout }: { stdin: Writable; stdout: Readable }) {
    this.session = connect('http://gateway', {
      createConnection: () => Duplex.from({ readable: stdout, writable: stdin }),
      maxSessionMemory: 1000,
    });
    // The end of its container reports that.
    this.session.on('error', () => {});
    this.ready = new Promise((resolve) => this.session.once('remoteSettings', resolve));
  }

  private request(path: string): ClientHttp2Stream {
    return this.session.request({ ':method': 'POST', ':path': path }).on('error', () => {});
  }

  /** Node 20 garbles text that its HTTP server writes straight to such a stream. This passes on only bytes. */
  private open(path: string): Duplex {
    const stream = this.request(path);
    return Duplex.from({ readable: stream, writable: stream }).on('error', () => {});
  }

  /** Returns what stops the listening. */
  async listen(port: number, onClient: (client: Duplex) => void): Promise<() => void> {
    const stream = this.request(`/listen/${port}`);
    const isListening = await Promise.race([
      once(stream, 'response').then(() => true),
      once(stream, 'close').then(() => false),
    ]);
    if (!isListening) throw new Error(`The sandbox could not listen on its port ${port}.`);
    createInterface({ input: stream })
      .on('error', () => {})
      .on('line', (id) => this.isOpen && onClient(this.open(`/take/${id}`)));
    return () => stream.close(constants.NGHTTP2_CANCEL);
  }

  dial(port: number): Duplex {
    return this.open(`/dial/${port}`);
  }

  get isOpen(): boolean {
    return !this.session.destroyed && !this.session.closed;
  }

  close(): void {
    this.session.destroy();
  }
}
