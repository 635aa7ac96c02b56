import type { Maze } from "@bearings/core";
import { type BoardLink, boardOf, LinkSigns, linkTaken, positionsWithArrows } from "@bearings/core/internal/maze";
import { outlineDot } from "../outline/marks.ts";
import type { Pen } from "../outline/pen.ts";
import { LINK_RADIUS, outlineLink, outlineLinkHead, outlineOneWay } from "../outline/ways.ts";
import type { Figure } from "./figure.ts";
import type { Ink } from "./inks.ts";

const SIGN_WIDTH = 0.08;
const LINK_DASHES = [0.16, 0.22];
/** A link that the route takes. */
const TAKEN = { lineWidth: 0.2, dashes: [0.001, 0.379] };

export function oneWayFigures(maze: Maze, ink: Ink): Figure[] {
  const positions = positionsWithArrows(boardOf(maze));
  const draw = (pen: Pen): void => {
    for (const position of positions) outlineOneWay(pen, maze, position);
  };
  return positions.length === 0 ? [] : [{ colour: ink.sign, lineWidth: SIGN_WIDTH, parts: [draw] }];
}

/** A ring at each end of a link, and a dashed arc between them, which is bolder where the route takes it. */
export function linkFigures(maze: Maze, route: readonly number[], ink: Ink): Figure[] {
  const board = boardOf(maze);
  if (!board.hasLinks) return [];
  const { links } = LinkSigns.of(board);
  const taken = new Set(route.slice(1).map((to, index) => linkTaken(board, route[index], to)));
  const arcs = (isTaken: boolean, paint: Omit<Figure, "parts">): Figure[] => {
    const some = links.filter((link) => taken.has(link) === isTaken);
    const draw = (pen: Pen): void => {
      for (const link of some) outlineLink(pen, maze, link);
    };
    return some.length === 0 ? [] : [{ ...paint, parts: [draw] }];
  };
  const drawEnds = (pen: Pen): void => {
    const ends = new Set(links.flatMap(({ from, to }: BoardLink) => [from, to]));
    for (const end of ends) outlineDot(pen, board.grid.centre(end), LINK_RADIUS);
    for (const link of links) if (link.oneWay) outlineLinkHead(pen, maze, link);
  };
  return [
    ...arcs(false, { colour: ink.sign, lineWidth: SIGN_WIDTH, dashes: LINK_DASHES }),
    ...arcs(true, { colour: ink.route, ...TAKEN }),
    ...(links.length === 0 ? [] : [{ colour: ink.sign, lineWidth: SIGN_WIDTH, parts: [drawEnds] }]),
  ];
}
