import type { Maze } from "@bearings/core";
import { type Grid, NONE } from "@bearings/core/internal/maze";
import type { Line } from "./lines.ts";
import type { Mark } from "./sketch.ts";

export const C_COMMENT = "/* maze[y][x] is 1 for a wall and 0 for floor. */";

/** The macros above the array that Bearings writes for a C program. They hold one goal. */
export function definesFor({ width, height, start, goals: [goal] }: Maze): string[] {
  const values = { WIDTH: width, HEIGHT: height, START_X: start.x, START_Y: start.y, GOAL_X: goal.x, GOAL_Y: goal.y };
  return Object.entries(values).map(([name, value]) => `#define MAZE_${name} ${value}`);
}

/** The ends that such macros give. */
export function definedEnds(lines: readonly Line[], grid: Grid): Mark[] {
  const valueNamed = (name: string): number => {
    const pattern = new RegExp(`^\\s*#define MAZE_${name} +\\d+$`);
    return Number(
      lines
        .find(({ text }) => pattern.test(text))
        ?.text.split(" ")
        .at(-1),
    );
  };
  return (["start", "goal"] as const)
    .map((end) => {
      const name = end.toUpperCase();
      return { end, position: grid.positionOf(valueNamed(`${name}_X`), valueNamed(`${name}_Y`)) };
    })
    .filter(({ position }) => position !== NONE);
}
