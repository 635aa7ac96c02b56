import type { Ways } from "../cases/ways.ts";
import type { Step } from "./program-run.ts";

/**
 * A solver's steps as they are meant. One that reports only what it adds is taken to visit it. One that reports a tile
 * again as it comes back from a dead end is taken to back out of that dead end.
 */
export function tidied(steps: readonly Step[], ways: Ways): Step[] {
  if (!steps.some(({ kind }) => kind === "visit")) return steps.map((step) => ({ ...step, kind: "visit" }));
  const visited = new Set<number>();
  /** The way from the first visit to the latest, if the search is depth-first. */
  const trail: Step[] = [];
  const isDeadEnd = (step: Step): boolean => ways.after(ways.positionOf(step)).every((next) => visited.has(next));
  const backUpTo = (isFarEnough: (position: number) => boolean): Step[] => {
    const last = trail.findLastIndex((step) => isFarEnough(ways.positionOf(step)) || !isDeadEnd(step));
    return trail.splice(last + 1).reverse();
  };

  return steps.flatMap((step): Step | Step[] => {
    const position = ways.positionOf(step);
    if (step.kind !== "visit" || !ways.isFloor(position)) return step;
    if (!visited.has(position)) {
      backUpTo((other) => ways.after(other).includes(position));
      visited.add(position);
      trail.push(step);
      return step;
    }
    const left = backUpTo((other) => other === position);
    const isBack = left.length > 0 && trail.length > 0 && ways.positionOf(trail[trail.length - 1]) === position;
    return isBack ? left.map(({ x, y }) => ({ ...step, kind: "leave", x, y })) : step;
  });
}
