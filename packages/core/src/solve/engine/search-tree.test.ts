import { expect, it } from "vitest";
import { SearchTree } from "./search-tree.ts";

it("never takes an old stamp for its own, however many searches it serves", () => {
  const size = 70_001;
  const tree = new SearchTree(size);
  const watched = [0, 1, 2, 3, 35_000, size - 2, size - 1];
  let mistaken = 0;
  for (let search = 0; search < 140_000; search++) {
    tree.reset(null);
    mistaken += watched.filter((position) => tree.has(position)).length;
    if ([0, 32_768, 98_300].includes(search)) for (const position of watched) tree.reach(position, -1);
  }
  expect(mistaken).toBe(0);
});
