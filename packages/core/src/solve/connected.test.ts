import { expect, it } from "vitest";
import { onWorlds } from "../../test/random-worlds.ts";
import { keyOf } from "../../test/reference-world.ts";
import { connected, createObstacles, fromMatrix, regions } from "../index.ts";

it("connected says where routes lead, and regions where they also lead back, through edits", () => {
  const check = (world) => {
    const blocked = world.random.next() < 0.2 ? createObstacles(world.map, [world.point()]) : undefined;
    const options = { diagonals: world.rules.diagonals, blocked };
    for (let round = 0; round < 2; round++, world.edit()) {
      const reference = world.reference(options);
      const points = world.points();
      const reach = new Map(points.map((at) => [keyOf(at), reference.costsFrom(at)]));
      const leads = (from, to) => reach.get(keyOf(from)).has(keyOf(to));
      const from = world.point();
      const reached = world.reference({ ...options, from }).costsFrom(from);
      expect(points.filter((to) => connected(world.map, from, to, options))).toEqual(
        points.filter((to) => reached.has(keyOf(to))),
      );
      const groups = points.map((at) => points.filter((to) => leads(at, to) && leads(to, at)));
      const expected = groups.filter((group, index) => group[0] === points[index]).sort((a, b) => b.length - a.length);
      expect(regions(world.map, options)).toEqual(expected);
    }
  };
  onWorlds(100, check, { side: 6 });
});

it("connected needs both ends", () => {
  const map = fromMatrix([[0, 0]]);
  expect(() => connected(map, map.start)).toThrow(/to must be a point/);
  expect(connected(map, map.start, [])).toBe(false);
});
