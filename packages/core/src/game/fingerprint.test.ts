import { expect, test } from "vitest";
import { addLink, fromCosts, fromMatrix, generate, pack, setOneWay, setWall, unpack } from "../index.ts";
import { fingerprintOf } from "../internal/game.ts";
import { withEnds } from "../internal/maze.ts";

const at = (x, y = 0) => ({ x, y });
const square = (options) => generate({ shape: "square", width: 6, seed: 1, ...options });

function corridor(edit, options) {
  const maze = fromMatrix([[0, 0, 0, 0, 0]], options);
  fingerprintOf(maze);
  edit?.(maze);
  return maze;
}

const mazes = () => [
  ...[1, 2, 2.5, Infinity].map((cost) => fromCosts([[1, cost, 1]])),
  ...[{}, { seed: 2 }, { width: 7 }, { shape: "hex" }, { weave: 1 }].map(square),
  withEnds(square(), at(1, 1)),
  withEnds(square(), undefined, at(1, 1)),
  corridor(),
  corridor(undefined, { wrap: "x" }),
  corridor((maze) => setWall(maze, at(2), true)),
  corridor((maze) => setOneWay(maze, at(2), { leave: ["east"] })),
  ...[false, true].map((oneWay) => corridor((maze) => addLink(maze, { from: at(0), to: at(3), oneWay }))),
];

test("walls, costs, ends and ways to move each change the fingerprint, and a copy keeps it", () => {
  const fingerprints = mazes().map(fingerprintOf);
  expect(new Set(fingerprints).size).toBe(fingerprints.length);
  expect(mazes().map((maze) => fingerprintOf(unpack(pack(maze))))).toEqual(fingerprints);
});

test("the order in which links were added, and of their two ends, does not count", () => {
  const linked = (...pairs) =>
    fingerprintOf(corridor((maze) => pairs.map(([from, to]) => addLink(maze, { from: at(from), to: at(to) }))));
  expect(linked([0, 2], [1, 4])).toBe(linked([4, 1], [0, 2]));
});

test("fingerprints are stored, so they never change", () => {
  expect(mazes().map(fingerprintOf)).toMatchInlineSnapshot(`
    [
      "035a83b58791b2a2",
      "42af3092ea2bf1ad",
      "e829dfe0fd5a2045",
      "a1de6c298c609ee7",
      "4c7a1f01ccfc3631",
      "2e3e6d112345a2bb",
      "0b190d9c981fc3b7",
      "1432aca3d292c0e7",
      "418acefd1c2ebe59",
      "64fc11dbdc17272e",
      "ea75f35f5bd31321",
      "cc7558b86208d9f2",
      "9272d55d76b7939b",
      "f93930baddd3f1bd",
      "1792af3499898590",
      "51783a39923dcc1b",
      "3587cdb1975af4eb",
    ]
  `);
});
