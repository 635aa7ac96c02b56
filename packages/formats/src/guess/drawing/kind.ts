import { piecesOf, planeOfPieces } from "../../raster/pieces.ts";
import { areaOf, cropped } from "../../raster/pixels.ts";
import { LEAST_SQUARENESS, squarenessOf } from "../../raster/squareness.ts";
import { mazeOnPage } from "../picture/figure.ts";
import type { Drawing } from "./drawing.ts";

/** A maze is at least this many corridors across. */
const LEAST_CORRIDORS = 3;
/** In pixels. A smaller picture is more likely a map with a pixel a tile. */
const LEAST_SIDE = 64;

/**
 * What a picture seems to be once no grid was found in it. A `square` maze may have a grid all the same, which would
 * count its moves differently. A `free` one cannot: it is round, or hexagonal, or winds as it likes.
 */
export function kindOfDrawing({ ink, wall, corridor, isOccupancyMap }: Drawing): "square" | "free" | "other" {
  if (isOccupancyMap) return "free";
  const { labels, pieces } = piecesOf(ink, { joinsCorners: true });
  const maze = mazeOnPage(ink, { labels, pieces });
  if (maze === undefined || corridor < 3) return "other";
  const side = Math.sqrt(areaOf(maze));
  const outline = maze.pieces.reduce((sum, piece) => sum + piece.outline, 0);
  const hasLongWalls = maze.pieces.slice(0, 3).reduce((sum, piece) => sum + piece.outline, 0) > outline / 2;
  const isFilled = outline * (corridor + wall) > areaOf(maze);
  if (!hasLongWalls || !isFilled || side < Math.max(LEAST_CORRIDORS * corridor, LEAST_SIDE)) return "other";
  return squarenessOf(cropped(planeOfPieces(ink, labels, maze.pieces), maze)) > LEAST_SQUARENESS ? "square" : "free";
}
