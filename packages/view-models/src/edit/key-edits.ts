import type { Point } from "@bearings/core";
import {
  type BoardKey,
  type BoardLink,
  type Brush,
  boardKey,
  doorAt,
  floorOf,
  isStairs,
  keyAt,
  keysOn,
  linksOf,
  type MazeEditor,
  NONE,
  setKeys,
  stairsUpFrom,
} from "@bearings/core/internal/maze";

/** Between thin walls, a press this close to a cell's centre is meant for what stands in the cell, and not for a wall. */
const SIGN_REACH = 0.3;

const brush = (dab: (position: number) => void): Brush => ({ kind: "custom", dab });

/** Puts a key on the map, or moves it. */
export const keyBrush = (editor: MazeEditor, index: number): Brush =>
  brush((position) => {
    if (editor.isVacant(position)) setKey(editor, index, boardKey(index, position, keyOf(editor, index)?.doors ?? []));
  });

/** Adds doors for a key that is on the map. */
export const doorBrush = (editor: MazeEditor, index: number): Brush =>
  brush((position) => {
    const key = keyOf(editor, index);
    if (key !== undefined && editor.isVacant(position))
      setKey(editor, index, { ...key, doors: [...key.doors, position] });
  });

/** Adds one flight of stairs for each stroke: up, or down from the highest floor. Both of its ends must be vacant. */
export function stairsBrush(editor: MazeEditor): Brush {
  const { board } = editor;
  let isUsed = false;
  return brush((position) => {
    const { floors } = board;
    if (floors === null || isUsed) return;
    const stairs = stairsUpFrom(
      floorOf(board, position) === floors.count - 1 ? position - floors.stride : position,
      floors,
    );
    isUsed = true;
    if (editor.isVacant(stairs.from) && editor.isVacant(stairs.to)) setStairs(editor, stairs, true);
  });
}

/**
 * The brush for a press on a key, a door or stairs, whatever the tool. A key is dragged. The eraser removes only what it
 * is pressed on, so that rubbing out walls takes nothing else away.
 */
export function signBrush(editor: MazeEditor, at: Point, isErasing: boolean): Brush | undefined {
  const { board } = editor;
  const pressed = board.grid.locate(at);
  if (pressed === NONE) return undefined;
  const centre = board.grid.centre(pressed);
  if (!board.hasWallTiles && Math.hypot(at.x - centre.x, at.y - centre.y) > SIGN_REACH) return undefined;
  const key = keyAt(board, pressed);
  if (!isErasing) return key && keyBrush(editor, key.index);
  const hasSign = key !== undefined || doorAt(board, pressed) !== undefined || stairsOf(editor, pressed).length > 0;
  return hasSign ? brush(() => eraseSigns(editor, pressed)) : undefined;
}

/** Removes the key, the door and the stairs at a position. A key takes its doors with it. */
export function eraseSigns(editor: MazeEditor, position: number): void {
  for (const key of keysOn(editor.board)) {
    if (key.at === position) setKey(editor, key.index, undefined);
    else if (key.doors.includes(position))
      setKey(editor, key.index, { ...key, doors: key.doors.filter((door) => door !== position) });
  }
  for (const stairs of stairsOf(editor, position)) setStairs(editor, stairs, false);
}

const keyOf = ({ board }: MazeEditor, index: number): BoardKey | undefined =>
  keysOn(board).find((key) => key.index === index);

const stairsOf = ({ board }: MazeEditor, position: number): BoardLink[] =>
  board.links?.at(position).filter((link) => isStairs(board, link)) ?? [];

function setKey(editor: MazeEditor, index: number, key: BoardKey | undefined): void {
  const { board } = editor;
  const before = keyOf(editor, index);
  const places = [before, key].flatMap((either) => (either === undefined ? [] : [either.at, ...either.doors]));
  editor.change(places, before, key, (value) => {
    const others = keysOn(board).filter((other) => other.index !== index);
    setKeys(board, value === undefined ? others : [...others, value]);
  });
}

function setStairs(editor: MazeEditor, stairs: BoardLink, isThere: boolean): void {
  const links = linksOf(editor.board);
  editor.change([stairs.from, stairs.to], !isThere, isThere, (value) =>
    value ? links.add(stairs) : links.remove(stairs),
  );
}
