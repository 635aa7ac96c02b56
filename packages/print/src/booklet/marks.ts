import { addLink, fromCosts, fromMatrix, generate, type MatrixOptions, type Maze, setOneWay } from "@bearings/core";
import { type Board, boardOf, isWoven, LinkSigns } from "@bearings/core/internal/maze";
import type { Manuscript } from "./manuscript.ts";

/** Something in a maze that the guide explains. The book's words have its name, and its name with `Rule`. */
export interface Mark {
  readonly name: "ends" | "diagonals" | "crossings" | "stairs" | "keys" | "oneWays" | "links" | "terrain" | "seams";
  /** A tiny maze whose answer depends on the mark. */
  readonly example: Maze;
  /** Whether a solver cannot do without the explanation, so that even a handout gets one. */
  readonly needsGuide?: boolean;
}

interface MarkKind extends Omit<Mark, "example"> {
  isOn(board: Board): boolean;
  /** `hasWallTiles` is true if the book shows the mark only in mazes of tiles. */
  example(hasWallTiles: boolean): Maze;
}

/** `#` is a wall. The start is the first floor tile and the goal is the last. */
const tiles = (rows: string, options?: MatrixOptions): Maze =>
  fromMatrix(
    rows.split(" ").map((row) => [...row].map((tile) => tile === "#")),
    options,
  );

const KINDS: readonly MarkKind[] = [
  {
    name: "ends",
    isOn: () => true,
    example: (hasWallTiles) =>
      generate(hasWallTiles ? { width: 9, height: 7, seed: 1 } : { shape: "square", width: 5, height: 3, seed: 1 }),
  },
  {
    name: "diagonals",
    isOn: (board) => board.hasCorners,
    example: () => tiles("####### #...### #.....# ###...# #######"),
  },
  { name: "crossings", isOn: isWoven, example: () => generate({ width: 5, height: 3, weave: 1, seed: 1 }) },
  {
    name: "stairs",
    needsGuide: true,
    isOn: (board) => board.floors !== null,
    example: () => generate({ shape: "square", width: 3, floors: 2, seed: 1 }),
  },
  {
    name: "keys",
    needsGuide: true,
    isOn: (board) => board.hasKeys,
    example: () => generate({ shape: "square", width: 5, height: 3, keys: 1, seed: 1 }),
  },
  {
    name: "oneWays",
    isOn: (board) => board.hasOneWayTiles,
    example(): Maze {
      const maze = tiles("####### #.....# #.###.# #.....# #######", { goals: { x: 5, y: 1 } });
      setOneWay(maze, { x: 3, y: 1 }, { enter: ["west"], leave: ["west"] });
      return maze;
    },
  },
  {
    name: "links",
    isOn: (board) => LinkSigns.of(board).links.length > 0,
    example(): Maze {
      const maze = tiles("####### #..#..# #..#..# #..#..# #######");
      addLink(maze, { from: { x: 1, y: 3 }, to: { x: 5, y: 1 } });
      return maze;
    },
  },
  {
    name: "terrain",
    isOn: (board) => board.hasCosts,
    example: () =>
      fromCosts(
        ["11911", "13931", "11111"].map((row) => [...row].map(Number)),
        { goals: { x: 4, y: 0 } },
      ),
  },
  {
    name: "seams",
    isOn: (board) => board.grid.wrap !== undefined,
    example: () => tiles("####### ##.#.## ...#... #######", { wrap: "x", goals: { x: 4, y: 1 } }),
  },
];

/** The marks that at least one maze of a book has, and no others. */
export function marksIn({ puzzles, diagonals }: Manuscript): Mark[] {
  const boards = puzzles.map(({ maze }) => boardOf(maze));
  return KINDS.flatMap(({ isOn, example, ...mark }) => {
    const marked = mark.name === "diagonals" && diagonals === "never" ? [] : boards.filter(isOn);
    return marked.length === 0 ? [] : [{ ...mark, example: example(marked.every((board) => board.hasWallTiles)) }];
  });
}
