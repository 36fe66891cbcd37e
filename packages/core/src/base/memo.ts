/** Keeps the results of a costly pure function, by a text that stands for all of its input. */
export class Memo<Value> {
  private readonly known = new Map<string, Value>();
  private size = 0;

  /** It starts afresh once its keys, and the sizes given to `keep`, pass `room` characters. */
  constructor(private readonly room: number) {}

  find(key: string): Value | undefined {
    return this.known.get(key);
  }

  keep(key: string, value: Value, size = 0): Value {
    this.size += key.length + size;
    if (this.size <= this.room) {
      this.known.set(key, value);
    } else {
      this.known.clear();
      this.size = 0;
    }
    return value;
  }

  get(key: string, make: () => Value): Value {
    const known = this.find(key);
    return known === undefined ? this.keep(key, make()) : known;
  }
}
