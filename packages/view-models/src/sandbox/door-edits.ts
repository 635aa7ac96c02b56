import { FLOOR, WALL } from "@bearings/core/internal/maze";
import type { Drawing } from "../edit/drawing.ts";

/** Makes a tile a door, or an ordinary tile again, as part of the stroke in progress. */
export function setDoor(drawing: Drawing, tile: number, isDoor: boolean): void {
  const before = drawing.rules.doors;
  if (before.includes(tile) === isDoor) return;
  const after = isDoor ? [...before, tile] : before.filter((door) => door !== tile);
  drawing.editor.change([tile], before, after, (doors) => {
    drawing.rules = { ...drawing.rules, doors };
  });
}

/** A door with the start or a goal on it cannot be shut, so it does not count as open. */
export const isAnyOpen = ({ editor }: Drawing, doors: readonly number[]): boolean =>
  doors.some((tile) => editor.board.isFloor(tile) && editor.endAt(tile) === undefined);

/** Shuts all the doors or, if all are shut, opens them. A door's tile keeps its cost. */
export function swingDoors(drawing: Drawing, doors: readonly number[]): void {
  const { editor } = drawing;
  const { board } = editor;
  const [from, to] = isAnyOpen(drawing, doors) ? [FLOOR, WALL] : [WALL, FLOOR];
  for (const tile of doors) {
    if (board.kinds[tile] !== from || (to === WALL && editor.endAt(tile) !== undefined)) continue;
    editor.change([tile], from, to, (kind) => board.setTile(tile, kind));
  }
}
