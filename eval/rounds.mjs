const COUNTS = ['model_calls', 'input_tokens', 'output_tokens', 'seconds'];

/** The sums of some rounds or tasks. The cost is null if any price is unknown. */
export function sumUp(parts) {
  const sum = (field) => parts.reduce((total, part) => total + part[field], 0);
  return {
    ...Object.fromEntries(COUNTS.map((field) => [field, sum(field)])),
    cost_usd: parts.some(({ cost_usd }) => cost_usd === null) ? null : sum('cost_usd'),
  };
}

/** Keeps the score of one attempt at a task: its first run, and then its correction if it has one. */
export class Rounds {
  #scores = [];
  #hasStopped = false;
  #since = 0;

  constructor(task, seconds) {
    this.task = task;
    this.secondsLeft = seconds;
  }

  /** Work that is wrong is still corrected. Work that never got as far as a reviewer is not. */
  *[Symbol.iterator]() {
    const { check, correction } = this.task;
    for (const round of [{ check }, ...(correction ? [correction] : [])]) {
      this.#since = Date.now();
      if (!this.#hasStopped) yield round;
    }
  }

  /** `usage` counts from the attempt's start. `stop` says why the work did not end, and `grade` why it is wrong. */
  async end(usage, stop, grade) {
    const seconds = Math.round((Date.now() - this.#since) / 1000);
    const before = sumUp(this.#scores);
    const own = Object.entries(usage).map(([field, all]) => [field, all && all - before[field]]);
    const failure = stop ?? (await grade());
    this.#scores.push({ passed: failure === null, failure, ...Object.fromEntries(own), seconds });
    this.#hasStopped = stop !== null;
    this.secondsLeft = Math.max(this.secondsLeft - seconds, 1);
  }

  result() {
    const [first_run, correction = null] = this.#scores;
    const { passed, failure } = correction ?? first_run;
    return { task: this.task.name, passed, failure, ...sumUp(this.#scores), first_run, correction };
  }
}
