import type { Channel } from './program';

const MAX_LINE_BYTES = 32 * 2 ** 20;
const MAX_STRAY_BYTES = 64 * 1024;
const NEWLINE = 10;

export interface Listener {
  message(message: object): void;
  /** A line that is no message. Some programs print a banner, so a few are let pass. */
  stray?(): void;
  /** Called once there have been too many, after which nothing more is read. */
  garbled(): void;
}

function parse(line: Buffer): object | undefined {
  try {
    const value: unknown = JSON.parse(line.toString());
    return typeof value === 'object' && value && 'jsonrpc' in value ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads JSON-RPC from a program, a message to a line. The protocols' own readers drop what they cannot
 * parse, and that is what tells a person why a program failed.
 */
export function readMessages({ stdout, log }: Channel, listener: Listener): void {
  let parts: Buffer[] = [];
  let size = 0;
  let strayBytes = 0;
  const endLine = (): void => {
    const line = Buffer.concat(parts);
    [parts, size] = [[], 0];
    const message = parse(line);
    if (message) {
      listener.message(message);
    } else if (line.length > 0) {
      log(line);
      strayBytes += line.length;
      listener.stray?.();
    }
  };
  const onData = (chunk: Buffer): void => {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      parts.push(chunk.subarray(start, end));
      size += end - start;
      start = end;
      if (chunk[end - 1] === NEWLINE || size > MAX_LINE_BYTES) endLine();
      if (strayBytes <= MAX_STRAY_BYTES) continue;
      stdout.off('data', onData);
      listener.garbled();
      return;
    }
  };
  stdout.on('data', onData).on('end', endLine);
}

export function writeMessage({ stdin }: Channel, message: object): void {
  stdin.write(`${JSON.stringify(message)}\n`);
}
