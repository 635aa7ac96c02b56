import { type Figure, figureOf, holds, mazeOnPage } from "../../ink/figure.ts";
import { inkOf, type Levels } from "../../ink/levels.ts";
import { type Piece, piecesOf } from "../../raster/pieces.ts";
import { areaOf, type Box, cropped, grownBox, type Plane, planeOf } from "../../raster/pixels.ts";
import { widthsOf } from "../../raster/runs.ts";
import { LEAST_SQUARENESS, squarenessOf } from "../../raster/squareness.ts";
import { type FoundGrid, isFramed, isTooFine, isWalled } from "../grid.ts";
import { readLattice } from "./read-lattice.ts";
import { type Rhythm, rhythmsOf } from "./rhythm.ts";

const LONGEST_SIDE = 2 ** 13;
/** The most that a cell can be stretched one way. */
const MOST_STRETCH = 1.8;

/** The grid of a picture with blur, noise, or other things beside the maze. Undefined unless a grid accounts for its ink. */
export function readRough(levels: Levels): FoundGrid | undefined {
  if (Math.max(levels.width, levels.height) > LONGEST_SIDE) return undefined;
  const ink = inkOf(levels);
  const { labels, pieces } = piecesOf(ink, { joinsCorners: true, leastArea: 6 });
  const maze = mazeOnPage(ink, { labels, pieces });
  if (maze === undefined) return undefined;
  const { wall, corridor } = widthsOf(cropped(ink, maze));
  const read = (box: Box): FoundGrid | undefined => {
    for (const [across, down] of pairsOf(ink, box)) {
      const found = readLattice({ levels, labels, box }, across, down);
      if (found === undefined || isTooFine(found) || isFramed(found.walls)) continue;
      // The zigzag walls of hexagons are close enough to straight lines to be mistaken for them.
      if (found.layout.shape === "blocks" || squarenessOf(cropped(ink, box)) > LEAST_SQUARENESS) return found;
    }
    return undefined;
  };

  const panel = lightPanelIn(ink, maze, wall, corridor);
  const onDark = panel && read(panel);
  if (onDark !== undefined && isWalled(onDark.walls)) return onDark;
  const alone = read(maze);
  if (alone !== undefined && isWalled(alone.walls)) return alone;
  // Its outer wall may stand apart from the rest. If it has none, it is a map, and any wall on the page is part of it.
  const isFrame = (piece: Piece): boolean => holds(piece, grownBox(maze, 1));
  const [frame] = pieces.filter(isFrame).sort((a, b) => areaOf(a) - areaOf(b));
  const framed = frame && read(frame);
  if (framed !== undefined && isWalled(framed.walls)) return framed;
  const isWall = (piece: Piece): boolean =>
    !isFrame(piece) && piece.area / piece.outline > Math.min(wall, corridor || wall) / 10;
  const map = figureOf([...maze.pieces, ...pieces.filter(isWall)]);
  return holds(maze, map) ? alone : read(map);
}

/** Where the outer wall runs into a dark ground, the box of the floor with a wall round it. */
function lightPanelIn(ink: Plane, maze: Figure, wall: number, corridor: number): Box | undefined {
  if (maze.pieces[0].area < areaOf(maze) / 2 || wall > corridor / 2) return undefined;
  const { pieces } = piecesOf(planeOf(ink.width, ink.height, (pixel) => ink.data[pixel] === 0));
  const rooms = pieces.filter((piece) => holds(grownBox(maze, -1), piece));
  const panel = grownBox(figureOf(rooms.filter(({ area }) => area > rooms[0].area / 10)), wall);
  return rooms.length > 0 && holds(maze, panel) ? panel : undefined;
}

/**
 * Pairs of spacings to try. Square cells come before stretched ones, and wide before narrow, since every fraction of a
 * true spacing fits too.
 */
function pairsOf(ink: Plane, box: Box): [Rhythm, Rhythm][] {
  const downs = rhythmsOf(ink, box, "y");
  const stretchOf = ([across, down]: [Rhythm, Rhythm]): number =>
    Math.max(across.pitch / down.pitch, down.pitch / across.pitch);
  return rhythmsOf(ink, box, "x")
    .flatMap((across) => downs.map((down): [Rhythm, Rhythm] => [across, down]))
    .filter((pair) => stretchOf(pair) < MOST_STRETCH)
    .sort((a, b) => (b[0].pitch * b[1].pitch) / stretchOf(b) ** 3 - (a[0].pitch * a[1].pitch) / stretchOf(a) ** 3);
}
