import type { Point } from "../../maze/shapes/grid.ts";
import { between, clamp, distance } from "./geometry.ts";
import type { Ground } from "./ground.ts";
import type { Walks } from "./walks.ts";

/**
 * Joins walks into one path that ends at `to`. Where a line crosses an edge that wraps, it stops and jumps to the other
 * side.
 */
export function onMap(ground: Ground, walks: Walks, to: Point): { path: Point[]; linksAt: number[] } {
  const { periodX, periodY } = ground.grid;
  const [path, linksAt]: [Point[], number[]] = [[], []];
  const jumpTo = (point: Point): void => {
    if (path.length > 0) linksAt.push(path.length - 1);
    path.push(point);
  };
  const walkTo = (point: Point): void => {
    if (distance(path[path.length - 1], point) > 0) path.push(point);
  };
  for (const walk of walks) {
    let [shiftX, shiftY] = [0, 0];
    jumpTo(walk[0]);
    for (let index = 1; index < walk.length; ) {
      const [here, next] = [path[path.length - 1], { x: walk[index].x + shiftX, y: walk[index].y + shiftY }];
      const [edgeX, edgeY] = [lastOnMap(next.x, periodX), lastOnMap(next.y, periodY)];
      const shareX = edgeX === next.x ? Infinity : (edgeX - here.x) / (next.x - here.x);
      const shareY = edgeY === next.y ? Infinity : (edgeY - here.y) / (next.y - here.y);
      if (shareX === Infinity && shareY === Infinity) {
        walkTo(next);
        index++;
        continue;
      }
      const { x, y } = between(here, next, Math.min(shareX, shareY));
      const edge = shareX <= shareY ? { x: edgeX, y: lastOnMap(y, periodY) } : { x: lastOnMap(x, periodX), y: edgeY };
      const [jumpX, jumpY] =
        shareX <= shareY ? [edgeX < 0 ? periodX : -periodX, 0] : [0, edgeY < 0 ? periodY : -periodY];
      walkTo(edge);
      jumpTo({ x: edge.x + jumpX, y: edge.y + jumpY });
      shiftX += jumpX;
      shiftY += jumpY;
    }
  }
  if (distance(path[path.length - 1], to) > 1) jumpTo(to);
  else if (path.length > 1) path[path.length - 1] = to;
  return { path, linksAt };
}

const lastOnMap = (at: number, period: number): number => (period === 0 ? at : clamp(at, -0.5, period - 0.5));
