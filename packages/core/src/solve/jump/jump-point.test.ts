import { expect, it } from "vitest";
import { onWorlds } from "../../../test/random-worlds.ts";
import { expectCost } from "../../../test/reference.ts";
import { pack, solve, unpack } from "../../index.ts";

/** Large enough for long sweeps, several blocks of the cache, and wide patches. */
const LARGE = { side: 90, tilings: ["square"], sizes: [1, 1, 2] };

const jumpingQuery = (test) => ({ ...test.query(), turnCost: 0, diagonals: test.random.pick(["never", "no-corners"]) });

it("agrees with Dijkstra on large worlds, through edits", () => {
  onWorlds(
    100,
    (test) => {
      for (let round = 0; round < 12; round++) {
        if (round % 3 === 2) test.edit();
        const query = jumpingQuery(test);
        const result = solve(test.map, { ...query, solver: "row-jump" });
        const expected = solve(test.map, { ...query, solver: "dijkstra" });
        expect(result.status).toBe(expected.status);
        if (result.status !== "found") continue;
        expectCost(result.cost, expected.cost);
        expect(test.reference(query).walk(result.path)).toBeLessThan(result.cost + 1e-9);
        const hasty = solve(test.map, { ...query, tolerance: 0.1 });
        expect(hasty.cost).toBeLessThan(1.1 * expected.cost + 1e-9);
      }
    },
    LARGE,
  );
});

it("finds the same with what it remembers of earlier queries as without", () => {
  onWorlds(
    60,
    (test) => {
      for (let round = 0; round < 12; round++) {
        if (round % 3 === 2) test.edit();
        const query = { ...jumpingQuery(test), blocked: undefined, solver: "row-jump" };
        expect(solve(test.map, query)).toEqual(solve(unpack(pack(test.map)), query));
      }
    },
    LARGE,
  );
});
