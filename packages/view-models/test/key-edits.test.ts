import { createRandom, floorsOf, generate, keysOf, solve } from "@bearings/core";
import { boardOf, emptyMaze, stairsOn } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { expect, it } from "vitest";
import { doorBrush, EditSession, keyBrush, signBrush, stairsBrush } from "../src/edit/index.ts";

function sessionOn(maze) {
  const session = new EditSession();
  session.open(maze, undefined);
  const { editor } = session.current;
  const centreOf = ({ x, y }) => editor.board.grid.centre(editor.board.grid.positionOf(x, y));
  const draw = (brush, from, to = from) => {
    const stroke = session.beginStroke(brush, centreOf(from));
    stroke.move(centreOf(to));
    stroke.end();
  };
  const erase = (at) => draw(signBrush(editor, centreOf(at), true), at);
  return { session, editor, draw, erase, centreOf };
}

const signsOf = (maze) => [
  floorsOf(maze),
  keysOf(maze).map(({ letter, at, doors }) => [letter, at, doors]),
  stairsOn(boardOf(maze))
    .map(({ from }) => from)
    .sort(),
];

it("adds a key and its doors, drags the key and erases them, each as a step that can be undone", () => {
  const { session, editor, draw, erase, centreOf } = sessionOn(emptyMaze("blocks", 10, 3));
  const cost = () => solve(session.current.maze).cost;
  draw(keyBrush(editor, 1), { x: 0, y: 1 });
  draw(doorBrush(editor, 1), { x: 5, y: 0 }, { x: 5, y: 2 });
  expect([keysOf(session.current.maze)[0].letter, cost()]).toEqual(["B", 10]);
  draw(signBrush(editor, centreOf({ x: 0, y: 1 }), false), { x: 0, y: 1 }, { x: 7, y: 1 });
  expect(cost()).toBe(Infinity);
  erase({ x: 5, y: 0 });
  expect(cost()).toBe(8);
  erase({ x: 7, y: 1 });
  expect(keysOf(session.current.maze)).toEqual([]);
  const undone = [1, 2, 3].map(() => [session.undo(), cost()][1]);
  expect(undone).toEqual([8, Infinity, 10]);
});

it("keeps keys and stairs under any other stroke, and takes every stroke back", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const maze = generate({ shape: random.pick(["blocks", "square", "hex"]), width: 11, floors: 2, keys: 2, seed });
      const { session, editor, draw } = sessionOn(maze);
      const point = () => ({ x: random.int(maze.width), y: random.int(maze.height) });
      for (let stroke = 0; stroke < 10; stroke++) {
        draw({ kind: random.pick(["wall", "wall", "erase", "terrain", "start"]), cost: 3 }, point(), point());
      }
      const edited = session.current.maze;
      expect(signsOf(edited)).toEqual(signsOf(maze));
      const board = boardOf(edited);
      const landings = stairsOn(board).flatMap(({ from, to }) => [from, to]);
      const places = [...landings, ...board.keys.list.flatMap(({ at, doors }) => [at, ...doors])];
      expect(places.filter((place) => !board.isFloor(place))).toEqual([]);

      for (let stroke = 0; stroke < 10; stroke++) {
        const index = random.int(3);
        draw(random.pick([keyBrush(editor, index), doorBrush(editor, index), stairsBrush(editor)]), point(), point());
      }
      while (editor.canUndo) session.undo();
      expect(signsOf(editor.maze)).toEqual(signsOf(maze));
    }),
    { numRuns: 30 },
  );
});

it("builds stairs up, or down from the highest floor, and erases them at either end", () => {
  const maze = generate({ shape: "square", width: 3, floors: 2 });
  const { session, editor, draw, erase } = sessionOn(maze);
  const flights = () => stairsOn(boardOf(session.current.maze)).map(({ from, to }) => [from, to]);
  const [[, top]] = flights();
  erase({ x: top % 7, y: Math.floor(top / 7) });
  expect(solve(session.current.maze).status).toBe("unreachable");
  draw(stairsBrush(editor), { x: 1, y: 0 }, { x: 1, y: 2 });
  draw(stairsBrush(editor), { x: 4, y: 1 });
  expect(flights()).toEqual([
    [1, 5],
    [7, 11],
  ]);
});
