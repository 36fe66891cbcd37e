import { createHash } from 'node:crypto';

/** Seeded choices. Each depends on its label alone, so timing cannot shift the ones after it. */
export function chanceOf(seed: number) {
  const below = (limit: number, label: string) =>
    createHash('sha256').update(`${seed} ${label}`).digest().readUInt32BE() % limit;
  return {
    below,
    pick: <Item>(items: readonly Item[], label: string) => items[below(items.length, label)],
    /** `count` items, in rounds that each hold every item once. */
    deal<Item>(items: readonly Item[], count: number, label: string): Item[] {
      const rounds = Array.from({ length: Math.ceil(count / items.length) }, (_, round) =>
        items
          .map((item, at) => ({ item, rank: below(2 ** 32, `${label} ${round} ${at}`) }))
          .sort((a, b) => a.rank - b.rank),
      );
      return rounds.flatMap((round) => round.map(({ item }) => item)).slice(0, count);
    },
  };
}

export type Chance = ReturnType<typeof chanceOf>;
