import { CoppiceError } from '@coppice/core/base';
import { adviseOnMissing, readVariable } from '../process/variables';

/** Shorter values, such as "1" or "true", would be found in everything. */
const SHORTEST_HIDDEN = 6;

/** The values of a project's secrets, which commands get and nothing else may hold. */
export class Secrets {
  readonly variables: Record<string, string> = {};
  private readonly hidden: [name: string, value: string][];

  constructor(names: readonly string[]) {
    for (const name of names) {
      const value = readVariable(name);
      if (!value)
        throw new CoppiceError(
          'missing_secret',
          adviseOnMissing('The project needs a secret', name),
        );
      this.variables[name] = value;
    }
    // Each line of a value counts by itself, since a search or a numbered listing shows them apart.
    this.hidden = Object.entries(this.variables)
      .flatMap(([name, value]) =>
        [value, ...value.split('\n')].map((part): [string, string] => [name, part.trim()]),
      )
      .filter(([, value]) => value.length >= SHORTEST_HIDDEN)
      .sort(([, a], [, b]) => b.length - a.length);
  }

  get longest(): number {
    return this.hidden[0]?.[1].length ?? 0;
  }

  redact(text: string): string {
    return this.hidden.reduce(
      (rest, [name, value]) => rest.replaceAll(value, `[secret ${name}]`),
      text,
    );
  }

  /** How much of a text that is still growing can be shown, since no secret reaches past it. */
  settledLength(text: string): number {
    let end = text.length;
    for (const [, value] of this.hidden) {
      for (let at = Math.max(text.length - value.length + 1, 0); at < end; at++)
        if (text[at] === value[0] && value.startsWith(text.slice(at))) end = at;
    }
    for (let isCut = true; isCut; ) {
      const starts = this.hidden.map(([, value]) => text.indexOf(value, end - value.length + 1));
      const first = Math.min(end, ...starts.filter((start) => start >= 0));
      isCut = first < end;
      end = first;
    }
    return end;
  }

  /** The name of a secret whose value is in the content. */
  foundIn(content: Buffer | string): string | undefined {
    return this.hidden.find(([, value]) => content.includes(value))?.[0];
  }
}
