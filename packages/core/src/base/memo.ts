/** Keeps the results of a costly pure function, by a text that stands for all of its input. */
export class Memo<Value> {
  private readonly known = new Map<string, Value>();
  private size = 0;

  /** It starts afresh once its keys have more than `room` characters. */
  constructor(private readonly room: number) {}

  get(key: string, make: () => Value): Value {
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const made = make();
    this.size += key.length;
    if (this.size <= this.room) {
      this.known.set(key, made);
    } else {
      this.known.clear();
      this.size = 0;
    }
    return made;
  }
}
