import { costAt } from "@bearings/core";
import { expect, it } from "vitest";
import { Army, KINDS, marsh, percentile, queuedPathfinder } from "../src/army/index.ts";

it.each([false, true])("an army's orders are answered at once, and no units overlap (danger: %s)", (hasDanger) => {
  const army = new Army(marsh(192, 30), queuedPathfinder({ approximate: true }), hasDanger);
  const starts = army.soldiers.map(({ at }) => at);
  // A clock by which each turn of the queues takes a tenth of a millisecond.
  let time = 0;
  for (let frame = 0; frame < 240; frame++) army.play(() => (time += 0.1));

  expect(army.orders).toBeGreaterThan(100);
  expect(army.orders - army.waits.length).toBeLessThan(4);
  expect(percentile(army.waits, 0.5)).toBeLessThanOrEqual(1);
  expect(army.soldiers.filter(({ at }, index) => at !== starts[index]).length).toBeGreaterThan(50);
  expect(army.battle.blocked.size).toBe(army.soldiers.reduce((tiles, { kind }) => tiles + KINDS[kind].size ** 2, 0));
  for (const { at, kind } of army.soldiers) expect(costAt(army.battle.maps[kind], at)).toBeLessThan(Infinity);
});
