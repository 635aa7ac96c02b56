import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice, checkOptions } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import { type Board, MASKED } from "../maze/board.ts";
import { type BoardKey, boardKey, KEY_LETTERS, keysOn, MAX_KEYS, setKeys } from "../maze/keys.ts";
import { type Maze, pointOf, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { worldOrBoard } from "./ways.ts";
import type { World } from "./world.ts";
import { WorldState } from "./world-state.ts";

/** The options of `addKey`. */
export interface KeyOptions {
  /** Where the key lies. */
  readonly at: Point;
  /** The positions that only a walker with this key can enter. */
  readonly doors: readonly Point[];
  /** One of A, B, C, D, F, H, J and K. Default: the first that is free. The letter of a removed key is free again. */
  readonly letter?: string;
}

/** A key on a map, with its doors. */
export interface Key extends Required<KeyOptions> {
  /** Takes the key and its doors away. A second call does nothing. */
  remove(): void;
}

/**
 * Puts a key on a map, with the doors that it opens. On a world it is there for every unit, and on one unit's map for
 * that unit alone. A map has at most 8 keys, and so has a world together with its maps; one more throws `too-large`. A
 * key cannot lie in its own door. While a map has keys, its planners, fields, crowds and agents throw `unsupported`.
 */
export function addKey(map: World | Maze, options: KeyOptions): Key {
  const target = worldOrBoard(map);
  checkOptions(options, ["at", "doors", "letter"]);
  const at = placeOn(target, options.at, "at");
  const doors = [...new Set([options.doors].flat().map((door) => placeOn(target, door, "a door")))];
  if (doors.includes(at)) {
    throw new BearingsError(
      "bad-argument",
      unitNotice("key-in-own-door", { point: `${options.at.x},${options.at.y}` }),
    );
  }
  const key = boardKey(freeIndex(target, options.letter), at, doors);
  setKeysOf(target, [...keysOfTarget(target), key]);
  if (!(target instanceof WorldState)) worldOf(target)?.unitKeys.add(key);
  return handleOn(target, key);
}

/** A map's keys, in the order of their letters. */
export function keysOf(map: World | Maze): Key[] {
  const target = worldOrBoard(map);
  return keysOfTarget(target).map((key) => handleOn(target, key));
}

type Target = WorldState | Board;

const worldOf = (target: Target): WorldState | null =>
  target instanceof WorldState ? target : target.owner instanceof WorldState ? target.owner : null;

const keysOfTarget = (target: Target): readonly BoardKey[] =>
  target instanceof WorldState ? target.keys : keysOn(target);

function setKeysOf(target: Target, keys: readonly BoardKey[]): void {
  if (target instanceof WorldState) target.keys = keys.toSorted((a, b) => a.index - b.index);
  else setKeys(target, keys);
}

function placeOn(target: Target, point: Point, name: string): number {
  const position = positionAt(target.grid, point, name);
  if (target instanceof WorldState || target.kinds[position] !== MASKED) return position;
  throw new BearingsError("bad-argument", `${point.x},${point.y} is outside the maze's mask`);
}

function freeIndex(target: Target, letter: string | undefined): number {
  const taken = [...keysOfTarget(target), ...(worldOf(target)?.unitKeys ?? [])].map((key) => key.letter);
  const free = [...KEY_LETTERS].filter((each) => !taken.includes(each));
  if (free.length === 0) throw new BearingsError("too-large", unitNotice("too-many-keys", { most: MAX_KEYS }));
  return KEY_LETTERS.indexOf(checkChoice("free letter", letter ?? free[0], free, "letter"));
}

function handleOn(target: Target, key: BoardKey): Key {
  const world = worldOf(target);
  const holder = world?.keys.includes(key) ? world : target;
  return {
    letter: key.letter,
    at: pointOf(target.grid, key.at),
    doors: key.doors.map((door) => pointOf(target.grid, door)),
    remove(): void {
      world?.unitKeys.delete(key);
      setKeysOf(
        holder,
        keysOfTarget(holder).filter((other) => other !== key),
      );
    },
  };
}
