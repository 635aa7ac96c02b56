import type { Maze } from "@bearings/core";
import { type Solving, solvingOn } from "@bearings/view-models/watch";
import { rules, view } from "./current.ts";
import { useStore } from "./store.ts";

/** The chosen solvers and diagonal rule, as far as they suit a maze. */
export const solvingFor = (maze: Maze): Solving => solvingOn(maze, { ...view.value, ...rules.value });

export function useSolving(maze: Maze): Solving {
  useStore(view);
  useStore(rules);
  return solvingFor(maze);
}
