import type { Ways } from "../cases/ways.ts";
import type { Step } from "./program-run.ts";

/**
 * Interprets a solver's steps. If it reports only the tiles that it adds, they count as visits. If it reports a tile
 * again on its way back from a dead end, that counts as backing out of the dead end.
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
