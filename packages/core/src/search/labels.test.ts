import { expect, it } from "vitest";
import { createRandom } from "../index.ts";
import { Labels } from "./labels.ts";

it("never takes an earlier search's label for its own, also when its numbers start again", () => {
  const labels = new Labels(3, false);
  labels.base = 2 ** 29 - 10;
  for (let search = 0; search < 20; search++) {
    labels.reach(search % 3, -1);
    expect([0, 1, 2].filter((node) => labels.has(node))).toEqual([search % 3]);
    labels.clear();
  }
  expect(labels.base).toBeLessThan(100);
});

it("keeps what it knows as its pages grow, and when they give way to whole arrays", () => {
  const random = createRandom(1);
  const labels = new Labels(50_001, true).keepCosts();
  const known = new Map();
  for (let count = 0; count < 3000; count++) {
    const node = random.int(labels.size);
    labels.relax(node, count, count / 2, 0);
    known.set(node, count);
    if (count % 300 !== 299) continue;
    const listed = [];
    labels.visitAll((each) => listed.push([each, labels.parentOf(each), 2 * labels.costOf(each)]));
    expect(listed).toEqual([...known].sort(([a], [b]) => a - b).map(([each, at]) => [each, at, at]));
  }
});
