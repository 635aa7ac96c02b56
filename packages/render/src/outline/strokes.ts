import type { Point } from "@bearings/core";
import { type Edge, NONE } from "@bearings/core/internal/maze";
import { follow, type Pen } from "./pen.ts";

/** No two corners of any shape are within a quarter of a unit, so rounding to quarters names each corner. */
const CORNERS_PER_UNIT = 4;
const ROUNDING = 1e-6;

/**
 * Draws loose edges with as few lifts of the pen as there can be. Edges that go straight on, or along one circle,
 * become a single line or arc. `width` is that of the drawing.
 *
 * Edge n has the ends 2n and 2n + 1, so `end ^ 1` is the far end of the same edge.
 */
export function drawStrokes(pen: Pen, edges: readonly Edge[], width: number): void {
  const partners = pairEnds(edges, width);
  const isDrawn = new Uint8Array(edges.length);

  const drawFrom = (first: number): void => {
    let run = leaving(edges, first);
    pen.moveTo(run.from.x, run.from.y);
    isDrawn[first >> 1] = 1;
    let end = partners[first ^ 1];
    for (; end !== NONE && end !== first; end = partners[end ^ 1]) {
      isDrawn[end >> 1] = 1;
      const next = leaving(edges, end);
      const goesOn = inLine(run, next);
      if (!goesOn) follow(pen, run);
      run = goesOn ? joined(run, next) : next;
    }
    follow(pen, run);
    if (end === first) pen.closePath();
  };

  for (let end = 0; end < partners.length; end++) if (partners[end] === NONE && !isDrawn[end >> 1]) drawFrom(end);
  // What is left has no loose end: it is loops.
  for (let edge = 0; edge < edges.length; edge++) if (!isDrawn[edge]) drawFrom(2 * edge);
}

/** For each end, the one by which the pen leaves that corner, or NONE. Ends that are in line pair up first. */
function pairEnds(edges: readonly Edge[], width: number): Int32Array {
  const rowLength = Math.ceil(width + 1) * CORNERS_PER_UNIT;
  const nameOf = ({ x, y }: Point): number =>
    Math.round(y * CORNERS_PER_UNIT) * rowLength + Math.round(x * CORNERS_PER_UNIT);

  const latestAt = new Map<number, number>();
  /** Links each end to the one before it at the same corner. */
  const earlier = Int32Array.from({ length: 2 * edges.length }, (_, end) => {
    const corner = nameOf(end & 1 ? edges[end >> 1].to : edges[end >> 1].from);
    const latest = latestAt.get(corner) ?? NONE;
    latestAt.set(corner, end);
    return latest;
  });

  const partners = new Int32Array(earlier.length).fill(NONE);
  for (const mayTurn of [false, true]) {
    for (let end = 0; end < earlier.length; end++) {
      for (let other = earlier[end]; other !== NONE && partners[end] === NONE; other = earlier[other]) {
        if (partners[other] !== NONE || !(mayTurn || inLine(edges[end >> 1], edges[other >> 1]))) continue;
        partners[end] = other;
        partners[other] = end;
      }
    }
  }
  return partners;
}

/** An edge, turned so that it starts at `end`. */
function leaving(edges: readonly Edge[], end: number): Edge {
  const edge = edges[end >> 1];
  if ((end & 1) === 0) return edge;
  const { from, to, arc } = edge;
  return { from: to, to: from, arc: arc && { ...arc, from: arc.to, to: arc.from } };
}

/** Whether two edges that meet lie on one line or one circle. */
function inLine(a: Edge, b: Edge): boolean {
  if (a.arc !== undefined || b.arc !== undefined) return a.arc?.radius === b.arc?.radius;
  return Math.abs((a.to.x - a.from.x) * (b.to.y - b.from.y) - (a.to.y - a.from.y) * (b.to.x - b.from.x)) < ROUNDING;
}

function joined(a: Edge, b: Edge): Edge {
  return { from: a.from, to: b.to, arc: a.arc && b.arc && { ...a.arc, to: a.arc.to + b.arc.to - b.arc.from } };
}
