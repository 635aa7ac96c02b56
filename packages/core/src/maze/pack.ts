import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument } from "../errors/checks.ts";
import { type Board, MASKED, WALL } from "./board.ts";
import { createBoard } from "./create-board.ts";
import { firstDirection, includes, withoutFirst } from "./directions.ts";
import { isCost } from "./edit.ts";
import { type Floors, floorsFit } from "./floors.ts";
import { type BoardKey, boardKey, KEY_LETTERS, keysOn, setKeys } from "./keys.ts";
import { linkTiles } from "./link-tiles.ts";
import { type BoardLink, linksOf } from "./links.ts";
import { boardOf, createMaze, type Maze, positionAt, positionsAt } from "./maze.ts";
import { type OneWayRule, oneWaysOf } from "./one-ways.ts";
import { createGrid } from "./shapes/registry.ts";

/** A maze as data that `postMessage` can clone. It is for transit within one release, not for storage. */
export interface PackedMaze extends Omit<Maze, "~hasBoard"> {
  /** Opaque. List its buffer as a transferable to move it without a copy. */
  readonly data: Uint8Array<ArrayBuffer>;
  /** Opaque. */
  readonly ways?: unknown;
}

/** The parts that few mazes have: one-way tiles, links and a unit size. */
interface PackedWays {
  readonly oneWays: readonly (readonly [number, OneWayRule])[];
  readonly links: readonly BoardLink[];
  readonly unitSize: number;
  readonly keys: readonly BoardKey[];
  readonly floors: Floors | null;
}

/** `data` holds the costs if there are any (first, to keep them aligned), the kinds, the exits, and a byte of flags. */
const bytesFor = (size: number, hasCosts: boolean): number => size * (hasCosts ? 10 : 2) + 1;

/** Copies a maze into plain data, to send to or from a worker. */
export function pack(maze: Maze): PackedMaze {
  const board = boardOf(maze);
  const { grid, kinds, exits, costs, hasOpenings, oneWays, links, unitSize, floors } = board;
  const data = new Uint8Array(bytesFor(grid.size, costs !== null));
  if (costs !== null) new Float64Array(data.buffer, 0, grid.size).set(costs);
  data.set(kinds, data.length - 1 - 2 * grid.size);
  data.set(exits, data.length - 1 - grid.size);
  data[data.length - 1] = Number(hasOpenings);
  if (oneWays === null && links === null && unitSize === 1 && !board.hasKeys && floors === null)
    return { ...maze, data };
  const ways: PackedWays = {
    oneWays: [...(oneWays?.rules ?? [])],
    links: [...(links?.all ?? [])],
    unitSize,
    keys: keysOn(board),
    floors,
  };
  return { ...maze, data, ways };
}

/** An independent copy of the maze that was packed. A unit's map no longer follows its world. */
export function unpack(packed: PackedMaze): Maze {
  const maze = unpackTrusted(packed);
  const board = boardOf(maze);
  if (board.hasWallTiles) linkTiles(board);
  for (let position = 0; position < board.grid.size; position++) {
    if (!isSound(board, position)) throw damaged();
  }
  return maze;
}

/** `unpack` without its check of every position, for data that came straight from `pack`. */
export function unpackTrusted(packed: PackedMaze): Maze {
  if (!(packed?.data instanceof Uint8Array)) throw badArgument("packed", "the result of pack", packed);
  const { shape, width, height, data } = packed;
  const { size } = createGrid(shape, width, height);
  const hasCosts = data.length === bytesFor(size, true);
  if (!hasCosts && data.length !== bytesFor(size, false)) throw damaged();

  const board = createBoard(shape, width, height, packed.tiling, packed.wrap);
  board.kinds.set(data.subarray(-1 - 2 * size, -1 - size));
  board.exits.set(data.subarray(-1 - size, -1));
  board.hasOpenings = data[data.length - 1] === 1;
  if (hasCosts) board.adoptCosts(new Float64Array(new Uint8Array(data.subarray(0, 8 * size)).buffer));
  if (packed.ways !== undefined) unpackWays(board, packed.ways as PackedWays);
  const start = positionAt(board.grid, packed.start, "start");
  return createMaze(board, { start, goals: positionsAt(board.grid, packed.goals, "goals") }, packed.code);
}

function unpackWays(board: Board, { oneWays, links, unitSize, keys, floors }: PackedWays): void {
  const isPosition = (position: number): boolean => board.kinds[position] !== undefined;
  if (!Array.isArray(oneWays) || !Array.isArray(links) || !(unitSize >= 1)) throw damaged();
  board.unitSize = unitSize;
  for (const [position, rule] of oneWays) {
    if (!isPosition(position)) throw damaged();
    oneWaysOf(board).set(position, rule);
  }
  for (const link of links) {
    if (!isPosition(link.from) || !isPosition(link.to) || !isCost(link.cost)) throw damaged();
    linksOf(board).add(link);
  }
  const isKey = ({ index, at, doors }: BoardKey): boolean =>
    KEY_LETTERS[index] !== undefined && Array.isArray(doors) && isPosition(at) && doors.every(isPosition);
  if (!Array.isArray(keys) || !keys.every(isKey) || (floors && !floorsFit(board, floors))) throw damaged();
  setKeys(
    board,
    keys.map(({ index, at, doors }) => boardKey(index, at, [...doors])),
  );
  board.floors = floors ?? null;
}

function isSound(board: Board, position: number): boolean {
  const { grid, kinds, exits } = board;
  if (kinds[position] > MASKED || !isCost(board.costOf(position))) return false;
  if (board.hasWallTiles) return true;
  const possible = board.isFloor(position) ? grid.neighbours(position) : 0;
  if (kinds[position] === WALL || (exits[position] & ~possible) !== 0) return false;
  for (let rest = exits[position]; rest !== 0; rest = withoutFirst(rest)) {
    const direction = firstDirection(rest);
    if (!includes(exits[grid.step(position, direction)], grid.back(position, direction))) return false;
  }
  return true;
}

const damaged = (): BearingsError => new BearingsError("bad-argument", "the packed maze is damaged");
