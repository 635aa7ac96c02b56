import { boardOf } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import type { Task } from "../task.ts";

/** Stands where the maze stood. Being a word, it parts the numbers before it from those after. */
const GAP = "maze";

/** The output without any copy of the maze: the input itself, or the grid with a route drawn on its floor. */
export function withoutEcho(output: string, { maze, input }: Case, { layout }: Task): string {
  const { width, height } = maze;
  const board = boardOf(maze);
  const { wall = "#", floor = "." } = layout.tiles ?? {};
  // Digits may mark a route or a distance, but two to a line are more likely a row and a column.
  const isForeign = (symbol: string): boolean => width <= 2 && symbol !== wall && symbol !== floor && /\d/.test(symbol);
  const isRow = (line: string, y: number): boolean => {
    if (line.length < width) return false;
    const fields = line.split(/[\s,[\]']+/).filter((field) => field !== "");
    const symbols = fields.length === 1 && width > 1 ? [...fields[0]] : fields;
    if (symbols.some(isForeign)) return false;
    return symbols.length === width && symbols.every((symbol, x) => (symbol !== wall) === board.isFloor(y * width + x));
  };
  // A prompt has no line end, so the first row may follow one.
  const afterPrompt = (line: string): string =>
    line.slice(Math.max(...[":", "?", ">"].map((end) => line.lastIndexOf(end))) + 1);

  const lines = (input.trim().includes("\n") ? output.replace(input, `${GAP}\n`) : output).split("\n");
  const isGridAt = (first: number): boolean => {
    for (let y = 1; y < height; y++) if (!isRow(lines[first + y], y)) return false;
    return isRow(lines[first], 0) || (height > 1 && isRow(afterPrompt(lines[first]), 0));
  };
  for (let first = 0; first + height <= lines.length; first++) {
    if (isGridAt(first)) lines.fill(GAP, first, first + height);
  }
  return lines.join("\n");
}
