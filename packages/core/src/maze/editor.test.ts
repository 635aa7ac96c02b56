import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generate } from "../generate/generate.ts";
import { solve } from "../solve/solve.ts";
import { emptyMaze, MazeEditor } from "./editor.ts";
import { toMatrix } from "./matrix.ts";
import { boardOf, endsOf, type Maze } from "./maze.ts";
import { pack, unpack } from "./pack.ts";
import { SHAPE_NAMES } from "./shapes/registry.ts";

const middle = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });

function contents(maze: Maze) {
  const board = boardOf(maze);
  const costs = Array.from(board.kinds, (_, position) => board.costOf(position));
  return { kinds: [...board.kinds], exits: [...board.exits], costs, ends: endsOf(maze) };
}

describe("MazeEditor", () => {
  it("draws an unbroken wall however far the pointer jumped, and spares the ends", () => {
    const editor = new MazeEditor(emptyMaze("blocks", 5, 3));
    editor.draw({ kind: "wall" }, middle(0, 1), middle(4, 1));
    expect(toMatrix(editor.maze)[1]).toEqual([1, 0, 1, 1, 0]);
  });

  it("draws along thin walls without closing those that branch off, and erases across them", () => {
    const editor = new MazeEditor(emptyMaze("square", 5, 3));
    editor.draw({ kind: "wall" }, { x: 3, y: 0 }, { x: 3, y: 2 });
    expect(solve(editor.maze).moves).toBe(5);
    editor.draw({ kind: "erase" }, middle(2, 1), middle(3, 1));
    expect(solve(editor.maze).moves).toBe(3);
  });

  it("paints and erases costs", () => {
    const editor = new MazeEditor(emptyMaze("blocks", 5, 1));
    editor.draw({ kind: "terrain", cost: 4 }, middle(2, 0), middle(3, 0));
    expect(solve(editor.maze).cost).toBe(9);
    editor.draw({ kind: "erase" }, middle(2, 0));
    expect(solve(editor.maze).cost).toBe(6);
  });

  it("leaves a dragged end on the last floor that it crossed", () => {
    const editor = new MazeEditor(emptyMaze("blocks", 5, 3));
    editor.draw({ kind: "wall" }, middle(3, 0));
    editor.draw({ kind: "start" }, middle(1, 0), middle(3, 0));
    expect(editor.maze.start).toEqual({ x: 2, y: 0 });
  });

  it("forgets an abandoned stroke, and what was undone once a new stroke ends", () => {
    const editor = new MazeEditor(emptyMaze("blocks", 5, 3));
    const before = contents(editor.maze);
    editor.draw({ kind: "wall" }, middle(0, 0), middle(4, 0));
    editor.abandonStroke();
    expect([contents(editor.maze), editor.endStroke()]).toEqual([before, false]);
    editor.draw({ kind: "wall" }, middle(0, 0));
    editor.undo();
    expect(editor.canRedo).toBe(true);
    editor.draw({ kind: "wall" }, middle(1, 0));
    editor.endStroke();
    expect(editor.canRedo).toBe(false);
  });

  it.each(SHAPE_NAMES)("undoes and redoes any strokes on a %s maze, and never changes the original", (shape) => {
    const coordinate = fc.double({ min: -1, max: 12, noNaN: true });
    const point = fc.record({ x: coordinate, y: coordinate });
    const brush = fc.constantFrom(
      ...([{ kind: "wall" }, { kind: "erase" }, { kind: "start" }] as const),
      ...([
        { kind: "terrain", cost: 3 },
        { kind: "goal", index: 0 },
      ] as const),
    );
    const original = generate({ shape, width: 7, seed: 1 });
    const untouched = contents(original);
    fc.assert(
      fc.property(fc.array(fc.tuple(brush, point, point), { maxLength: 8 }), (strokes) => {
        const editor = new MazeEditor(original);
        for (const stroke of strokes) {
          editor.draw(...stroke);
          editor.endStroke();
        }
        // `unpack` checks that the two sides of every wall agree.
        const edited = contents(unpack(pack(editor.maze)));
        while (editor.canUndo) editor.undo();
        expect(contents(editor.maze)).toEqual(untouched);
        while (editor.canRedo) editor.redo();
        expect(contents(editor.maze)).toEqual(edited);
        expect(contents(original)).toEqual(untouched);
      }),
    );
  });
});
