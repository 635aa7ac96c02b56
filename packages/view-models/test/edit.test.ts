import { generate } from "@bearings/core";
import { boardOf, emptyMaze } from "@bearings/core/internal/maze";
import { solverFits } from "@bearings/core/internal/solve";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EditSession } from "../src/edit/index.ts";

const WALL = { kind: "wall" };
const middle = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

function contentsOf(maze) {
  const board = boardOf(maze);
  const tiles = Array.from(board.kinds, (_, tile) => (board.isFloor(tile) ? board.costOf(tile) : "#"));
  return JSON.stringify([tiles.join(""), maze.start, maze.goals]);
}

function sessionOn(maze) {
  const session = new EditSession();
  session.open(maze, "first");
  return session;
}

/** Every maze that Undo and Redo can put on screen. */
function reachable(session) {
  while (session.canUndo) session.undo();
  const seen = [contentsOf(session.current.maze)];
  while (session.canRedo) seen.push(session.redo() ?? contentsOf(session.current.maze));
  return seen;
}

it("loses no drawing, whatever takes its place and whatever is done afterwards", () => {
  const brushes = [WALL, { kind: "erase" }, { kind: "terrain", cost: 3 }, { kind: "start" }];
  const begin = (session, pick) => session.beginStroke(brushes[pick % 4], middle(pick % 7, pick % 5));
  const actions = {
    draw: (session, pick) => begin(session, pick).end(),
    beginOnly: begin,
    abandon: (session, pick) => begin(session, pick).abandon(),
    undo: (session) => session.undo(),
    redo: (session) => session.redo(),
    generate: (session, seed) => session.open(generate({ width: 7, height: 5, seed })),
    empty: (session) => session.open(emptyMaze("blocks", 7, 5)),
    bringBack: (session, pick) => session.bringBack(session.putAside[pick % 3] ?? session.current),
  };
  const names = fc.constantFrom(...Object.keys(actions), "draw", "draw", "undo", "undo");
  fc.assert(
    fc.property(fc.array(fc.tuple(names, fc.nat(139)), { minLength: 10, maxLength: 50 }), (script) => {
      const session = sessionOn(generate({ width: 7, height: 5 }));
      // What each drawing looked like after its latest stroke.
      const made = new Map();
      let seen = { drawing: session.current, revision: 0 };
      for (const [name, pick] of script) {
        actions[name](session, pick);
        const { drawing, revision } = seen;
        const hasDrawn = ["draw", "beginOnly"].includes(name) && drawing.revision !== revision;
        if (hasDrawn) made.set(drawing, contentsOf(drawing.editor.maze));
        seen = { drawing: session.current, revision: session.current.revision };
      }
      session.edit(() => {});
      expect(reachable(session)).toEqual(expect.arrayContaining([...made.values()]));
    }),
    { numRuns: 300 },
  );
});

it("gives the very maze back, with its code, when its strokes are undone", () => {
  const maze = generate({ width: 7 });
  const session = sessionOn(maze);
  for (let stroke = 0; stroke < 301; stroke++)
    session.beginStroke({ kind: "terrain", cost: stroke + 2 }, middle(1, 1)).end();
  expect(session.current.maze.code).toBeUndefined();
  while (session.canUndo) session.undo();
  expect(session.current.maze).toBe(maze);
});

it("undoes any number of new mazes in one step", () => {
  const session = sessionOn(emptyMaze("blocks", 7, 5));
  session.beginStroke(WALL, middle(0, 0)).end();
  const drawn = session.current.maze;
  for (const seed of [1, 2, 3]) session.open(generate({ width: 7, seed }), "generated");
  session.undo();
  expect([session.current.maze, session.current.origin]).toEqual([drawn, "first"]);
});

it("takes a cost away with the floor that a wall covers", () => {
  const session = sessionOn(emptyMaze("blocks", 7, 5));
  const fits = (brush) => session.beginStroke(brush, middle(0, 0)).end() ?? solverFits(session.current.maze, "jps", {});
  expect([fits({ kind: "terrain", cost: 5 }), fits(WALL)]).toEqual([false, true]);
});
