import { boardOf } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import type { Task } from "../task.ts";

/** Stands where the maze stood. Being a word, it parts the numbers before it from those after. */
const GAP = "maze";

/**
 * The output without any copy of the maze: the input itself, or the grid with a route drawn on its floor. On a tiny maze
 * an answer can look like a copy, so there are other readings after the likeliest.
 */
export function readingsOf(output: string, given: Case, { layout }: Task): string[] {
  if (!output.trim().includes("\n")) return [output];
  const { maze, input } = given;
  const { wall = "#", floor = "." } = layout.tiles ?? {};
  const without = (text: string, grids: readonly number[]): string => {
    const lines = text.split("\n");
    for (const first of grids) lines.fill(GAP, first, first + maze.height);
    return lines.join("\n");
  };
  const rest = input.trim().includes("\n") ? output.replace(input, `${GAP}\n`) : output;
  const isAnyMark = (symbol: string): boolean => symbol !== wall && /^(.|..|-?\d+)$/u.test(symbol);
  if (maze.width > 2 && maze.height > 1) return [without(rest, gridsIn(rest, given, wall, isAnyMark))];

  // Digits may mark a route or a distance, but one or two to a line are more likely the answer.
  const isPlainMark = (symbol: string): boolean => symbol === floor || (isAnyMark(symbol) && !/\d/.test(symbol));
  return [without(rest, gridsIn(rest, given, wall, maze.width > 2 ? isAnyMark : isPlainMark)), rest, output].flatMap(
    (text) => {
      const grids = gridsIn(text, given, wall, isAnyMark);
      return [text, without(text, grids.slice(-1)), without(text, grids.slice(0, 1))];
    },
  );
}

/** The numbers of the lines at which a copy of the grid begins. */
function gridsIn(text: string, { maze }: Case, wall: string, isFloorMark: (symbol: string) => boolean): number[] {
  const { width, height } = maze;
  const board = boardOf(maze);
  const isRow = (line: string, y: number): boolean => {
    if (line.length < width) return false;
    const fields = line.split(/[\s,[\]']+/).filter((field) => field !== "");
    const symbols = fields.length === 1 && width > 1 ? [...fields[0]] : fields;
    const fits = (symbol: string, x: number): boolean =>
      board.isFloor(y * width + x) ? isFloorMark(symbol) : symbol === wall;
    return symbols.length === width && symbols.every(fits);
  };
  // A prompt has no line end, so the first row may follow one.
  const afterPrompt = (line: string): string =>
    line.slice(Math.max(...[":", "?", ">"].map((end) => line.lastIndexOf(end))) + 1);

  const lines = text.split("\n");
  const isGridAt = (first: number): boolean => {
    for (let y = 1; y < height; y++) if (!isRow(lines[first + y], y)) return false;
    return isRow(lines[first], 0) || (height > 1 && isRow(afterPrompt(lines[first]), 0));
  };
  const firsts: number[] = [];
  for (let first = 0; first + height <= lines.length; first++) if (isGridAt(first)) firsts.push(first);
  return firsts;
}
