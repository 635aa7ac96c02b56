import { expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { generatePuzzle } from "./generate-puzzle.ts";
import { planPuzzles } from "./puzzle-set.ts";

// People keep seeds to print a booklet again. Every later release must pick these mazes, so add to them and change none.

it.each([
  [{ shape: "blocks", width: 9, seed: 7, difficulty: "easy" }, "bz1-b9-bt-55270-gt"],
  [{ shape: "square", width: 9, seed: 7, difficulty: "medium" }, "bz1-s9-bt-867308-wh"],
  [{ shape: "hex", width: 9, seed: 7, difficulty: "hard" }, "bz1-h9-bt-377279-zf"],
  [{ shape: "triangle", width: 9, seed: 7, difficulty: "easy" }, "bz1-t9-bt-424192-cf"],
  [{ shape: "circle", width: 9, seed: 7, difficulty: "medium" }, "bz1-c9-bt-953944-qy"],
  [
    { shape: "square", width: 12, seed: "class 3", braid: 0.3, ends: "farthest", difficulty: "hard" },
    "bz1-s12-bt-532462-b30-f-fk",
  ],
  [{ shape: "square", width: 240, seed: 7 }, "bz1-s240-bt-139755-wk"],
])("generatePuzzle(%j) picks %s", (options, code) => {
  expect(generatePuzzle(options).code).toBe(code);
});

it.each([
  [{ count: 2, seed: 7 }, ["bz1-s19-bt-660196-nx", "bz1-s19-bt-654077-jh"]],
  [{ count: 3, width: 8, seed: 7 }, ["bz1-s8-bt-419926-xk", "bz1-s8-bt-868292-wg", "bz1-s8-bt-377279-fb"]],
  [
    { shape: "blocks", count: 3, seed: 7, difficulty: "rising" },
    ["bz1-b15-bt-818665-zf", "bz1-b27-bt-104502-gd", "bz1-b41-bt-537768-xc"],
  ],
  [
    { shape: "square", count: 3, seed: 7, difficulty: "rising" },
    ["bz1-s10-bt-863593-qr", "bz1-s19-bt-654077-jh", "bz1-s28-bt-37208-jf"],
  ],
  [
    { shape: "hex", count: 3, seed: 7, difficulty: "rising" },
    ["bz1-h10x12-bt-139755-zc", "bz1-h19x22-bt-672167-qp", "bz1-h28x32-bt-726206-yz"],
  ],
  [
    { shape: "triangle", count: 3, seed: 7, difficulty: "rising" },
    ["bz1-t15x8-bt-55270-fd", "bz1-t27x15-bt-253170-rc", "bz1-t39x22-bt-952705-pv"],
  ],
  [
    { shape: "circle", count: 3, seed: 7, difficulty: "rising" },
    ["bz1-c6-bt-94140-gb", "bz1-c11-bt-546975-gt", "bz1-c16-bt-785986-yq"],
  ],
  [
    {
      count: 2,
      seed: 7,
      difficulty: "hard",
      mask: [
        [0, 1, 0],
        [1, 1, 1],
        [0, 1, 0],
      ],
    },
    ["12nw0i6un5r5", "2hlrofaszau4"],
  ],
  [
    { shapes: ["square", "hex", "circle"], count: 4, seed: 7, difficulty: "rising", weave: 0.5 },
    ["bz2-s11-bt-862189-w50-kc", "bz1-h15x17-bt-773147-jz", "bz1-c14-bt-37408-vv", "bz2-s33-bt-182182-w50-zw"],
  ],
])("the booklet %j holds %j", (options, codes) => {
  const set = planPuzzles(options);
  const puzzles = set.arrange(set.runs().map((run) => run.advance(Infinity)));
  expect(puzzles.map(({ maze }) => maze.code ?? fingerprint(maze))).toEqual(codes);
});
