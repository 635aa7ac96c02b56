import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import type { Camera } from "./camera.ts";

/** With fewer CSS pixels to a position, two digits would touch the next two. */
const LEAST_SCALE = 15;
const LONGEST_SIDE = 100;

/** The numbers of the rows and columns of a small maze of squares, from `base`, in the margin round it. */
export function Rulers({ maze, camera, base }: { maze: Maze; camera: Camera; base: number }): ReactNode {
  useChanges(camera);
  const { width, height } = maze;
  if (!boardOf(maze).grid.isSquare || camera.scale < LEAST_SCALE || Math.max(width, height) > LONGEST_SIDE) return null;
  const numbers = (axis: "x" | "y", count: number): ReactNode => (
    <div className={`ruler ruler-${axis}`} aria-hidden>
      {[...Array(count).keys()].map((line) => (
        <span key={line}>{line + base}</span>
      ))}
    </div>
  );
  return (
    <>
      {numbers("x", width)}
      {numbers("y", height)}
    </>
  );
}
