import { type DiagonalRule, fromCode, type Maze } from "@bearings/core";
import { looksLikeCode, recipeOfCode, wholeGrid } from "@bearings/core/internal/generate";
import { checkPositionCount } from "@bearings/core/internal/maze";
import { parseXml } from "../reading/xml.ts";
import { openMazeDocument, toMazeDocument } from "./maze-document.ts";
import { parseJson } from "./parse-document.ts";

/*
 * An SVG from Bearings holds its maze beside the drawing: the code in `desc`, or where a code does not say all, the
 * maze's JSON in `metadata`. Lines alone cannot show costs, links or which cell of a circle is which.
 */

/** No larger maze is drawn as SVG. */
const MOST_POSITIONS = 2 ** 22;

/** For the `metadata` of `mazeToSvg`. Undefined if the maze's code will do. */
export function noteForSvg(maze: Maze, diagonals: DiagonalRule = "never"): string | undefined {
  return maze.code !== undefined && diagonals === "never" ? undefined : JSON.stringify(toMazeDocument(maze, diagonals));
}

/**
 * Returns undefined for an SVG that Bearings did not write. The drawing is not parsed, since it can be a hundred times
 * as long.
 */
export function storedInSvg(
  svg: string,
  maxPositions: number = MOST_POSITIONS,
): { maze: Maze; diagonals?: DiagonalRule } | undefined {
  const note = textOf(svg, "metadata");
  if (note?.includes('"bearings-maze"')) return openMazeDocument(parseJson(note), maxPositions);
  const code = textOf(svg, "desc");
  if (code === undefined || !looksLikeCode(code)) return undefined;
  const recipe = recipeOfCode(code);
  const { width, height, size } = wholeGrid(recipe.shape, recipe, recipe.floors);
  checkPositionCount(size, `a ${width}x${height} maze`, Math.min(maxPositions, MOST_POSITIONS));
  return { maze: fromCode(code) };
}

/** The text of the first element with this name, if it holds nothing but text. */
function textOf(svg: string, name: string): string | undefined {
  const start = svg.indexOf(`<${name}`);
  const end = svg.indexOf("<", start + 1);
  return start >= 0 && svg.startsWith(`</${name}>`, end)
    ? parseXml(`${svg.slice(start, end)}</${name}>`).text.trim()
    : undefined;
}
