import type { Budget, Steps } from "../run/run.ts";
import type { Xoshiro } from "./xoshiro.ts";

/** Random indexes are drawn this many at a time. The swaps then run back to back, and their cache misses overlap. */
const BATCH = 256;

/** The shuffle of Fisher and Yates, which fills the list from its end. It draws one number for each item. */
export function* shuffling(items: Int32Array, random: Xoshiro, budget: Budget): Steps {
  const places = new Int32Array(BATCH);
  for (let left = items.length; left > 0; left -= BATCH) {
    const count = Math.min(BATCH, left);
    for (let turn = 0; turn < count; turn++) places[turn] = random.below(left - turn);
    for (let turn = 0; turn < count; turn++) {
      const item = items[places[turn]];
      items[places[turn]] = items[left - 1 - turn];
      items[left - 1 - turn] = item;
    }
    if (budget.spend(count)) yield;
  }
}
