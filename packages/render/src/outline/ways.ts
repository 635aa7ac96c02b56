import type { Maze, Point } from "@bearings/core";
import {
  arrowHeadings,
  type BoardLink,
  boardOf,
  drawnNeighbours,
  listDirections,
  STEP_X,
  STEP_Y,
} from "@bearings/core/internal/maze";
import { type Pen, polar } from "./pen.ts";

/** The radius of the ring at each end of a link. */
export const LINK_RADIUS = 0.34;

/** A seam is drawn this share of the way from the centre to the side. */
const SEAM_INSET = 0.9;
const CHEVRON = { arm: 0.27, spread: 0.72 };
/** The angle that a link's arc turns through. A curve cannot be mistaken for a wall or a walk. */
const LINK_SWEEP = 0.9;

/** Strokes for a one-way position: an arrow if its ways agree, else a chevron for each, or a cross if it has none. */
export function outlineOneWay(pen: Pen, maze: Maze, position: number): void {
  const board = boardOf(maze);
  const headings = arrowHeadings(board, position);
  if (headings === undefined) return;
  const centre = board.grid.centre(position);
  const [x, y] = [STEP_X, STEP_Y].map((steps) => headings.reduce((sum, heading) => sum + steps[heading], 0));
  if (headings.length === 0) {
    for (const angle of [0, Math.PI]) chevron(pen, centre, angle);
  } else if (Math.hypot(x, y) > headings.length / 2) {
    for (const ahead of [-0.01, 0.23]) chevron(pen, polar(centre, ahead, Math.atan2(y, x)), Math.atan2(y, x));
  } else {
    const angles = headings.map((heading) => Math.atan2(STEP_Y[heading], STEP_X[heading]));
    for (const angle of angles) chevron(pen, polar(centre, 0.36, angle), angle, 0.7);
  }
}

/** On each open side that leads to the opposite edge: an arrowhead that points out, and on squares a broken line. */
export function outlineSeam(pen: Pen, maze: Maze, position: number): void {
  const { grid, exits } = boardOf(maze);
  const centre = grid.centre(position);
  for (const side of listDirections(exits[position] & grid.neighbours(position) & ~drawnNeighbours(grid, position))) {
    const { from, to } = grid.edge(position, side);
    const along = (share: number): Point => ({
      x: centre.x + SEAM_INSET * (from.x + share * (to.x - from.x) - centre.x),
      y: centre.y + SEAM_INSET * (from.y + share * (to.y - from.y) - centre.y),
    });
    for (const [start, end] of (grid.isSquare ? [0.05, 0.8] : []).map((share) => [along(share), along(share + 0.15)])) {
      pen.moveTo(start.x, start.y);
      pen.lineTo(end.x, end.y);
    }
    chevron(pen, along(0.5), Math.atan2(from.x - to.x, to.y - from.y), 0.7);
  }
}

/** The arc from the ring at one end of a link to the ring at the other. */
export function outlineLink(pen: Pen, maze: Maze, link: BoardLink): void {
  const { centre, radius, from, to } = arcOf(maze, link);
  const start = polar(centre, radius, from);
  pen.moveTo(start.x, start.y);
  pen.arc(centre.x, centre.y, radius, from, to, to < from);
}

/** The head of the arrow where a one-way link arrives. */
export function outlineLinkHead(pen: Pen, maze: Maze, link: BoardLink): void {
  const { centre, radius, from, to } = arcOf(maze, link);
  chevron(pen, polar(centre, radius, to), to + (Math.sign(to - from) * Math.PI) / 2, 1.3);
}

/** A link's arc. It bulges towards the middle of the drawing, and so stays inside it. */
function arcOf(maze: Maze, link: BoardLink): { centre: Point; radius: number; from: number; to: number } {
  const { grid } = boardOf(maze);
  const [a, b] = [grid.centre(link.from), grid.centre(link.to)];
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const toMiddle = { x: grid.extent.width / 2 - middle.x, y: grid.extent.height / 2 - middle.y };
  const turn = (b.x - a.x) * toMiddle.y - (b.y - a.y) * toMiddle.x > 0 ? -1 : 1;
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  // On a long, narrow map the arc must be flatter.
  const sweep = Math.min(LINK_SWEEP, (3 * Math.min(grid.extent.width, grid.extent.height)) / length);
  const radius = length / 2 / Math.sin(sweep / 2);
  const centre = polar(middle, radius * Math.cos(sweep / 2), Math.atan2(b.y - a.y, b.x - a.x) + (turn * Math.PI) / 2);
  const [start, ring] = [Math.atan2(a.y - centre.y, a.x - centre.x), LINK_RADIUS / radius];
  return { centre, radius, from: start + turn * ring, to: start + turn * (sweep - ring) };
}

function chevron(pen: Pen, tip: Point, angle: number, size: number = 1): void {
  const [left, right] = [-1, 1].map((side) => polar(tip, -size * CHEVRON.arm, angle + side * CHEVRON.spread));
  pen.moveTo(left.x, left.y);
  pen.lineTo(tip.x, tip.y);
  pen.lineTo(right.x, right.y);
}
