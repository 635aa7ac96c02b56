import { type BoardLink, boardOf, LinkSigns, linkTaken, positionsWithArrows } from "@bearings/core/internal/maze";
import { outlineText } from "../outline/glyphs.ts";
import { outlineDot } from "../outline/marks.ts";
import type { Pen } from "../outline/pen.ts";
import { LINK_RADIUS, outlineLink, outlineLinkHead, outlineOneWay, outlineSeam } from "../outline/ways.ts";
import { type Figure, figureOf } from "./figure.ts";
import type { Rgb } from "./palette.ts";
import type { Scene } from "./scene.ts";

const SIGN_WIDTH = 0.08;

/** Arrows on one-way positions, and marks along the edges that are joined. `shown` defaults to the whole maze. */
export function arrowFigures(
  { maze, palette }: Scene,
  shown?: readonly number[],
): Record<"oneWay" | "seams", Figure[]> {
  const board = boardOf(maze);
  const isWrapped = board.grid.wrap !== undefined;
  const candidates = isWrapped || board.hasOneWayTiles ? (shown ?? positionsWithArrows(board)) : [];
  const floor = candidates.filter((position) => board.isFloor(position));
  const oneWays = floor.filter((position) => board.oneWays?.rules.has(position));
  return {
    oneWay: figureOf(oneWays, (pen, position) => outlineOneWay(pen, maze, position), palette.sign, SIGN_WIDTH),
    seams: figureOf(isWrapped ? floor : [], (pen, at) => outlineSeam(pen, maze, at), palette.sign, SIGN_WIDTH),
  };
}

/**
 * At each end of a link a disc with its letter, which is hollow where a one-way link begins. A drawing of the whole
 * maze also has a dashed arc between them, which is bolder where the route takes it.
 */
export function linkFigures({ maze, palette, route = [] }: Scene, shown?: readonly number[]): Figure[] {
  const board = boardOf(maze);
  if (!board.hasLinks) return [];
  const signs = LinkSigns.of(board);
  const links = shown ? [] : signs.links;
  const taken = new Set(route.slice(1).map((to, index) => linkTaken(board, route[index], to)));
  const arc = (pen: Pen, link: BoardLink): void => outlineLink(pen, maze, link);
  const [unused, used] = [false, true].map((isTaken) => links.filter((link) => taken.has(link) === isTaken));
  const oneWays = links.filter(({ oneWay }) => oneWay);

  const ends = shown ?? [...new Set(links.flatMap(({ from, to }) => [from, to]))];
  const disc = (pen: Pen, end: number): void => outlineDot(pen, board.grid.centre(end), LINK_RADIUS);
  const letter = (pen: Pen, end: number): void =>
    outlineText(pen, `${signs.letterAt(end)}`.toUpperCase(), board.grid.centre(end), LINK_RADIUS);
  const discs = (letters: RegExp, ground: Rgb, ink: Rgb): Figure[] => {
    const some = ends.filter((end) => board.isFloor(end) && letters.test(signs.letterAt(end) ?? ""));
    return [
      ...figureOf(some, disc, ground),
      ...figureOf(some, disc, palette.sign, SIGN_WIDTH),
      ...figureOf(some, letter, ink, SIGN_WIDTH),
    ];
  };
  return [
    ...figureOf(unused, arc, palette.sign, SIGN_WIDTH, [0.16, 0.22]),
    ...figureOf(used, arc, palette.route, 0.2, [0.001, 0.379]),
    ...figureOf(oneWays, (pen, link) => outlineLinkHead(pen, maze, link), palette.sign, SIGN_WIDTH),
    ...discs(/[A-Z]/, palette.sign, palette.floor),
    ...discs(/[a-z]/, palette.floor, palette.sign),
  ];
}
