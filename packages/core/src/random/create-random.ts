import { badArgument, checkRange, checkWhole } from "../errors/checks.ts";
import { type Seed, seededGenerator } from "./seed.ts";

/** A seeded source of random numbers, from `createRandom`. */
export interface Random {
  /** A number from 0 up to, but not including, 1: a seeded stand-in for `Math.random`. */
  next(): number;
  /** A whole number from 0 to `bound` - 1. The bound is at most 2^31. */
  int(bound: number): number;
  /** One of the items, of which there must be at least one. */
  pick<Item>(items: readonly Item[]): Item;
}

/** Makes a source of random numbers. A seed gives the same numbers in every JavaScript engine and every release. */
export function createRandom(seed: Seed): Random {
  const generator = seededGenerator(seed);
  return {
    next: (): number => generator.fraction(),
    int: (bound: number): number => generator.below(checkRange("bound", checkWhole("bound", bound, 1), 1, 2 ** 31)),
    pick<Item>(items: readonly Item[]): Item {
      if (!(items?.length > 0)) throw badArgument("items", "an array with something in it", items);
      return items[generator.below(items.length)];
    },
  };
}
