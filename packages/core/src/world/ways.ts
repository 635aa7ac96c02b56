import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkBoolean, checkChoice, checkOptions } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { ALL_DIRECTIONS, CLOCKWISE, includes, listDirections, only, setOf } from "../maze/directions.ts";
import { isCost, MAX_COST } from "../maze/edit.ts";
import { type BoardLink, linksOf } from "../maze/links.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import { oneWaysOf } from "../maze/one-ways.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { TileWorld, type World } from "./world.ts";

/** A direction of travel, as the map is drawn: north is up. */
export type Direction = "north" | "north-east" | "east" | "south-east" | "south" | "south-west" | "west" | "north-west";

/** The names of the directions, in the order of their numbers. */
export const DIRECTION_NAMES: readonly Direction[] = [
  ...(["north", "east", "south", "west"] as const),
  ...(["north-east", "south-east", "south-west", "north-west"] as const),
];

/** The options of `setOneWay`. A list that is left out allows every direction. */
export interface OneWayOptions {
  /** The directions of travel in which a step may end on the tile. */
  readonly enter?: readonly Direction[];
  /** The directions of travel in which a step may leave the tile. */
  readonly leave?: readonly Direction[];
}

/** The options of `addLink`. */
export interface LinkOptions {
  readonly from: Point;
  readonly to: Point;
  /** The whole cost of taking the link, above 0. Default: 1. */
  readonly cost?: number;
  /** Default: false. */
  readonly oneWay?: boolean;
}

/** A link that `addLink` made. */
export interface Link {
  /** Takes the link away. A second call does nothing. */
  remove(): void;
}

/**
 * Sets the directions in which a tile can be entered and left. `{}` removes the rule. On a world the rule holds for
 * every unit, and on one unit's map for that unit alone.
 */
export function setOneWay(map: World | Maze, at: Point, options: OneWayOptions): void {
  const target = worldOrBoard(map);
  const position = positionAt(target.grid, at, "the position");
  checkOptions(options, ["enter", "leave"]);
  const rule = { enter: headingsOf("enter", options.enter), leave: headingsOf("leave", options.leave) };
  checkHeadings(target, position, rule.enter);
  checkHeadings(target, position, rule.leave);
  if (target instanceof TileWorld) target.setOneWay(position, rule);
  else oneWaysOf(target).set(position, rule);
}

/** Joins two positions, as stairs or a portal do. The link works whenever both ends are passable. */
export function addLink(map: World | Maze, options: LinkOptions): Link {
  const target = worldOrBoard(map);
  checkOptions(options, ["from", "to", "cost", "oneWay"]);
  const { cost = 1, oneWay = false } = options;
  if (!isCost(cost)) throw badArgument("cost", `a number above 0 and up to ${MAX_COST}`, cost);
  const link: BoardLink = {
    from: positionAt(target.grid, options.from, "from"),
    to: positionAt(target.grid, options.to, "to"),
    cost,
    oneWay: checkBoolean("oneWay", oneWay),
  };
  if (link.from === link.to) {
    throw new BearingsError("bad-argument", `a link needs two ends, but both are ${options.to.x},${options.to.y}`);
  }
  if (target instanceof TileWorld) {
    target.addLink(link);
    return { remove: (): void => target.removeLink(link) };
  }
  linksOf(target).add(link);
  return { remove: (): void => linksOf(target).remove(link) };
}

/** A board's one-way positions and links, in the form that `setOneWay` and `addLink` take. */
export interface Ways {
  readonly oneWays: readonly (OneWayOptions & { readonly at: Point })[];
  readonly links: readonly Required<LinkOptions>[];
}

export function waysOf({ grid, oneWays, links }: Board): Ways {
  const names = (headings: number): Direction[] =>
    CLOCKWISE.filter((heading) => includes(headings, heading)).map((heading) => DIRECTION_NAMES[heading]);
  return {
    oneWays: Array.from(oneWays?.rules ?? [], ([position, { enter, leave }]) => ({
      at: pointOf(grid, position),
      ...(enter !== ALL_DIRECTIONS && { enter: names(enter) }),
      ...(leave !== ALL_DIRECTIONS && { leave: names(leave) }),
    })),
    links: Array.from(links?.all ?? [], (link) => ({
      ...link,
      from: pointOf(grid, link.from),
      to: pointOf(grid, link.to),
    })),
  };
}

/** Adds one-way positions and links to a maze, with the same checks as `setOneWay` and `addLink`. */
export function addWays(maze: Maze, { oneWays, links }: Ways): void {
  for (const { at, ...rule } of oneWays) setOneWay(maze, at, rule);
  for (const link of links) addLink(maze, link);
}

export const worldOrBoard = (map: World | Maze): TileWorld | Board =>
  map instanceof TileWorld ? map : boardOf(map as Maze);

function headingsOf(name: string, directions: readonly Direction[] | undefined): number {
  if (directions === undefined) return ALL_DIRECTIONS;
  if (!Array.isArray(directions)) throw badArgument(name, 'a list of directions, such as ["east"]', directions);
  return setOf(...directions.map((next) => DIRECTION_NAMES.indexOf(checkChoice("direction", next, DIRECTION_NAMES))));
}

/**
 * A hexagon has six of the eight directions. A list of only the other two is refused, since it would silently close the
 * tile.
 */
function checkHeadings({ grid, tiling }: TileWorld | Board, position: number, headings: number): void {
  if (!tiling.startsWith("hex") || headings === 0) return;
  const possible = listDirections(grid.sides(position)).map((side) => grid.heading(position, side));
  if (possible.some((heading) => (headings & only(heading)) !== 0)) return;
  const list = (set: number): string =>
    listDirections(set)
      .map((heading) => DIRECTION_NAMES[heading])
      .join(", ");
  throw new BearingsError(
    "bad-argument",
    `no step on ${tiling} tiles leads ${list(headings)}; use ${list(setOf(...possible))}`,
  );
}
