import type { Maze } from "@bearings/core";
import { type Solving, solvingOn } from "@bearings/view-models/watch";
import { view } from "./current.ts";
import { useStore } from "./store.ts";

/** The chosen solvers and rule, as far as they suit a maze. */
export const useSolving = (maze: Maze): Solving => solvingOn(maze, useStore(view));
