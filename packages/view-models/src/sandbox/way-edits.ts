import {
  type BoardLink,
  type Brush,
  linksOf,
  listDirections,
  type MazeEditor,
  NO_RULE,
  NONE,
  type OneWayRule,
  oneWaysOf,
  only,
} from "@bearings/core/internal/maze";

/** A brush for one stroke. The tiles under the line can then be left only in the line's direction. */
export function oneWayBrush(editor: MazeEditor): Brush {
  const { board } = editor;
  const { grid } = board;
  let last = NONE;
  const dab = (tile: number): void => {
    const from = last;
    last = tile;
    if (from === NONE) return;
    const side = listDirections(grid.neighbours(from)).find((way) => grid.step(from, way) === tile);
    if (side === undefined) return;
    const rule = { ...NO_RULE, leave: only(grid.heading(from, side)) };
    for (const floor of [from, tile]) if (board.isFloor(floor)) setOneWay(editor, floor, rule);
  };
  return { kind: "custom", dab };
}

/** Leaves plain floor, without a one-way rule or a link. */
export function eraseTile(editor: MazeEditor, tile: number): void {
  const { board } = editor;
  setOneWay(editor, tile, NO_RULE);
  for (const link of [...(board.links?.at(tile) ?? [])]) setLink(editor, link, false);
  editor.draw({ kind: "erase" }, board.grid.centre(tile));
}

export function setLink(editor: MazeEditor, link: BoardLink, isThere: boolean): void {
  const links = linksOf(editor.board);
  // The letters of the other links may change too.
  const ends = [link, ...links.all].flatMap(({ from, to }) => [from, to]);
  editor.change(ends, !isThere, isThere, (value) => (value ? links.add(link) : links.remove(link)));
}

function setOneWay(editor: MazeEditor, tile: number, rule: OneWayRule): void {
  const before = editor.board.oneWays?.rules.get(tile) ?? NO_RULE;
  if (before.enter === rule.enter && before.leave === rule.leave) return;
  editor.change([tile], before, rule, (value) => oneWaysOf(editor.board).set(tile, value));
}
