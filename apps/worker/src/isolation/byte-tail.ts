/** The last `limit` bytes that were added. Each byte is copied at most a few times, whatever the chunks' sizes. */
export class ByteTail {
  /** How many bytes were added, kept or not. */
  total = 0;
  private buffer = Buffer.alloc(0);
  private end = 0;

  constructor(private readonly limit: number) {}

  add(chunk: Buffer): void {
    this.total += chunk.length;
    const fresh = chunk.subarray(-this.limit);
    if (this.end + fresh.length > this.buffer.length) {
      const kept = this.buffer.subarray(
        Math.max(0, this.end + fresh.length - this.limit),
        this.end,
      );
      const size = 4 * (kept.length + fresh.length);
      if (size > this.buffer.length) this.buffer = Buffer.allocUnsafe(size);
      this.end = kept.copy(this.buffer);
    }
    this.end += fresh.copy(this.buffer, this.end);
  }

  /** Valid until more is added. */
  bytes(): Buffer {
    return this.buffer.subarray(Math.max(0, this.end - this.limit), this.end);
  }

  clear(): void {
    [this.total, this.end] = [0, 0];
  }
}
