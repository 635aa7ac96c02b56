import { codeOf, type Recipe, recipeOfCode } from "@bearings/core/internal/generate";
import { refusal } from "../../facts/fact.ts";
import { compressText, decompressText } from "./compressed-maze.ts";
import { checkPlaygroundSize } from "./link.ts";

/*
 * The text is a line with the code that the maze would have without its mask, and then a line for each row of the mask.
 * A row is the lengths of its runs, which are outside and inside in turn: 0011100 is "2 3 2", and 110 is "0 2 1".
 */
const MOST_UNFOLDED_BYTES = 2 ** 20;
const MOST_MASK_PIXELS = 2 ** 25;

/** A masked maze's recipe as `compressText` gives it. Undefined if no link can hold it. */
export async function compressRecipe(recipe: Recipe): Promise<string | undefined> {
  const { mask = [] } = recipe;
  if (mask.length === 0 || mask.length * mask[0].length > MOST_MASK_PIXELS) return undefined;
  return compressText([codeOf(recipe), ...mask.map((row) => runsOf(row).join(" "))].join("\n"), MOST_UNFOLDED_BYTES);
}

export async function decompressRecipe(text: string): Promise<Recipe> {
  const [code, ...lines] = (await decompressText(text, MOST_UNFOLDED_BYTES)).split("\n");
  const recipe = recipeOfCode(code);
  checkPlaygroundSize(recipe);
  const rows = lines.map((line) => line.split(" ").map(Number));
  const [width, ...otherWidths] = new Set(rows.map((runs) => runs.reduce((sum, run) => sum + run)));
  const isSound = otherWidths.length === 0 && !/[^\d ]/.test(lines.join("")) && width * rows.length <= MOST_MASK_PIXELS;
  if (!isSound) throw refusal("cut-link");
  return { ...recipe, mask: rows.map((runs) => rowOf(runs, width)) };
}

function runsOf(row: ArrayLike<number | boolean>): number[] {
  const runs = [0];
  for (let x = 0; x < row.length; x++) {
    if (Number(row[x]) === runs.length % 2) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs;
}

function rowOf(runs: readonly number[], width: number): Uint8Array {
  const row = new Uint8Array(width);
  let x = 0;
  for (const [index, run] of runs.entries()) {
    row.fill(index % 2, x, x + run);
    x += run;
  }
  return row;
}
