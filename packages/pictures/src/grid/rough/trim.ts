import { figureOf } from "../../ink/figure.ts";
import { piecesOf } from "../../raster/pieces.ts";
import { areaOf, type Box, cropped, grownBox, type Plane, planeOf } from "../../raster/pixels.ts";
import { isWalled, sidesOf } from "../grid.ts";

const SIDES = [
  ["top", 1],
  ["right", -1],
  ["bottom", -1],
  ["left", 1],
] as const;

/** The shares of wall in a line that is an outer wall, and in one that has only a label or an arrow. */
const [WALL_LINE, SPARSE_LINE] = [0.7, 0.35];
const NEARLY_WHOLE = 0.9;

/**
 * The box of the outer wall, without the dark margins, bars, arrows and labels that touch it. With no outer wall, it is
 * the whole plane.
 */
export function boxOfOuterWall(walls: Plane): Box {
  const whole = { left: 0, top: 0, right: walls.width, bottom: walls.height };
  let box = boxRoundFloor(walls) ?? whole;
  // What lies beyond one side makes the lines of the next look broken, so each gets a second turn.
  for (let turn = 0; turn < 2 * SIDES.length; turn++) box = peeled(walls, box, turn % SIDES.length);
  return isWalled(cropped(walls, box)) ? box : whole;
}

/** One tile beyond the floor, if nearly all that lies further out is wall, as a dark window with a title is. */
function boxRoundFloor(walls: Plane): Box | undefined {
  const { width, height, data } = walls;
  const { pieces } = piecesOf(planeOf(width, height, (tile) => 1 - data[tile]));
  if (pieces.length === 0) return undefined;
  const { left, top, right, bottom } = grownBox(figureOf(pieces.filter(({ area }) => area > pieces[0].area / 10)), 1);
  const box = {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, width),
    bottom: Math.min(bottom, height),
  };
  const floorIn = (plane: Plane): number => plane.data.filter((wall) => wall === 0).length;
  return floorIn(walls) - floorIn(cropped(walls, box)) < 0.2 * (data.length - areaOf(box)) ? box : undefined;
}

function peeled(walls: Plane, box: Box, side: number): Box {
  const [name, inwards] = SIDES[side];
  const at = (depth: number): Box => ({ ...box, [name]: box[name] + inwards * depth });
  const shareAt = (depth: number): number => sidesOf(walls, at(depth))[side];
  // A corridor has the outer wall at its ends.
  const isOutside = (depth: number): boolean => {
    const { left, top, right, bottom } = at(depth);
    const corners = [
      [left, top],
      [right - 1, top],
      [right - 1, bottom - 1],
      [left, bottom - 1],
    ];
    const ends = [corners[side], corners[(side + 1) % 4]];
    return shareAt(depth) < SPARSE_LINE && ends.every(([x, y]) => walls.data[y * walls.width + x] === 0);
  };
  const deepest = (side % 2 === 0 ? box.bottom - box.top : box.right - box.left) - 5;
  let outerWall = 0;
  for (let depth = 0; depth < deepest; depth++) {
    const isBar =
      shareAt(depth) === 1 && (shareAt(depth + 1) >= WALL_LINE || (isOutside(depth + 1) && isOutside(depth + 2)));
    const isDoubled = Math.min(shareAt(depth), shareAt(depth + 1)) >= NEARLY_WHOLE;
    if (!isBar && !isDoubled && !isOutside(depth)) break;
    if (shareAt(depth + 1) >= WALL_LINE) outerWall = depth + 1;
  }
  return at(outerWall);
}
