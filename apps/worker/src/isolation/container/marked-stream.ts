import { PassThrough, type Readable } from 'node:stream';

export interface Section {
  /** What came before the first mark, once that or the end of the source has. */
  begun: Promise<{ isMarked: boolean; before: string }>;
  /** What lies between the two marks. */
  body: Readable;
  /** The rest of the second mark's line, or null if the source ended first. */
  trailer: Promise<string | null>;
}

/** How many bytes at the end could be the start of a mark. */
function partialMark(bytes: Buffer, mark: Buffer): number {
  for (let length = Math.min(mark.length - 1, bytes.length); length > 0; length--)
    if (bytes.subarray(-length).equals(mark.subarray(0, length))) return length;
  return 0;
}

function withResolver<Value>(): [Promise<Value>, (value: Value) => void] {
  let settle: (value: Value) => void = () => {};
  const promise = new Promise<Value>((resolve) => {
    settle = resolve;
  });
  return [promise, settle];
}

/** Reads the next section of a stream that many commands write to in turn. Each mark ends a line. */
export function readSection(source: Readable, markText: string): Section {
  const mark = Buffer.from(markText);
  const body = new PassThrough();
  const [begun, begin] = withResolver<Awaited<Section['begun']>>();
  const [trailer, finish] = withResolver<string | null>();
  let hasBegun = false;
  let held: Buffer = Buffer.alloc(0);

  function end(line: string | null): void {
    source.off('data', read).off('close', close).pause();
    body.off('drain', resume).end();
    finish(line);
  }

  function close(): void {
    begin({ isMarked: false, before: held.toString() });
    if (hasBegun) body.write(held);
    end(null);
  }

  const resume = (): void => void source.resume();

  function read(chunk: Buffer): void {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    const at = held.indexOf(mark);
    const lineEnd = at < 0 ? -1 : held.indexOf('\n', at);
    if (!hasBegun) {
      if (lineEnd < 0) return;
      hasBegun = true;
      begin({ isMarked: true, before: held.subarray(0, at).toString() });
      const rest = held.subarray(lineEnd + 1);
      held = Buffer.alloc(0);
      read(rest);
      return;
    }
    const settled = at < 0 ? held.length - partialMark(held, mark) : at;
    if (settled > 0 && !body.write(held.subarray(0, settled))) source.pause();
    if (lineEnd >= 0) end(held.subarray(at + mark.length, lineEnd).toString());
    held = held.subarray(settled);
  }

  body.on('drain', resume);
  if (source.closed) close();
  else source.on('data', read).on('close', close).resume();
  return { begun, body, trailer };
}
