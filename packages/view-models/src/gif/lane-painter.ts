import type { Maze } from "@bearings/core";
import { boardOf, isWoven, NONE, type Size } from "@bearings/core/internal/maze";
import { outlineLine, type Typesetter } from "@bearings/print/text";
import {
  Coverage,
  INKS,
  linkFigures,
  oneWayFigures,
  outlineOf,
  outlineRoute,
  outlineWalls,
  type Placement,
  weaveTint,
} from "@bearings/render";
import { type Lane, SearchLane } from "../watch/index.ts";
import { groundsOf } from "./grounds.ts";
import { CAPTION_HEIGHT, type Layout } from "./layout.ts";
import { colourIndex, GROUND } from "./palette.ts";

/** The lines above and below a maze. */
export interface Caption {
  readonly title: string;
  readonly status: string;
}

/** In pixels. */
const TEXT = { title: 14, status: 13, baseline: 16 };
/** As shares of a position. */
const WIDTHS = { wall: 0.1, route: 0.3 };

/** Paints one lane, frame after frame. */
export class LanePainter {
  private readonly lane: Lane;
  private readonly size: Size;
  private readonly place: Placement;
  private readonly type: Typesetter;
  /** The position under each pixel, or NONE. */
  private readonly positions: Int32Array;
  /** The walls as they were last drawn, which in a search is for good. */
  private walls: { readonly ink: Coverage; readonly between: Coverage } | undefined;

  constructor(lane: Lane, { lane: size, maze: place }: Layout, type: Typesetter) {
    this.lane = lane;
    this.size = size;
    this.place = place;
    this.type = type;
    const { grid } = boardOf(lane.maze);
    this.positions = new Int32Array(size.width * size.height).map((_, pixel) =>
      grid.locate({
        x: ((pixel % size.width) + 0.5 - place.origin.x) / place.scale,
        y: (Math.floor(pixel / size.width) + 0.5 - place.origin.y) / place.scale,
      }),
    );
  }

  /** The lane at its current step, as indexes into the palette. */
  paint(caption: Caption): Uint8Array {
    const { lane, positions, size } = this;
    if (this.walls === undefined || !(lane instanceof SearchLane)) this.walls = this.drawWalls(lane.maze);
    const ink = new Coverage(size);
    ink.levels.set(this.walls.ink.levels);
    this.write(ink, caption);
    const [grounds, between, route] = [groundsOf(lane), this.walls.between.levels, this.drawRoute().levels];
    const pixels = new Uint8Array(positions.length);
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      const position = positions[pixel];
      const ground = position === NONE ? GROUND.backdrop : between[pixel] > 1 ? GROUND.uncarved : grounds[position];
      pixels[pixel] = colourIndex(ground, ink.levels[pixel], route[pixel]);
    }
    return pixels;
  }

  /** `between` is the ground between the passages of a weave. */
  private drawWalls(maze: Maze): { ink: Coverage; between: Coverage } {
    const { place, size } = this;
    const board = boardOf(maze);
    const [ink, between] = [new Coverage(size), new Coverage(size)];
    if (!board.hasWallTiles) {
      const width = Math.max(Math.round(WIDTHS.wall * place.scale) - Number(isWoven(board)), 1);
      // A line of odd width is sharp only along the middle of a row of pixels.
      const [x, y] = [place.origin.x, place.origin.y].map((edge) => edge + (width % 2) / 2);
      ink.stroke((pen) => outlineWalls(pen, maze), { ...place, origin: { x, y } }, width);
    }
    for (const figure of weaveTint(maze, INKS.colour)) between.fill(outlineOf(figure), place);
    for (const figure of [...oneWayFigures(maze, INKS.colour), ...linkFigures(maze, [], INKS.colour)]) {
      ink.stroke(outlineOf(figure), place, (figure.lineWidth ?? 0) * place.scale);
    }
    return { ink, between };
  }

  private drawRoute(): Coverage {
    const { lane, place } = this;
    const coverage = new Coverage(this.size);
    const route = lane instanceof SearchLane ? lane.result?.route.subarray(0, lane.routeShown) : undefined;
    if (route !== undefined) {
      coverage.stroke((pen) => outlineRoute(pen, lane.maze, route), place, Math.max(WIDTHS.route * place.scale, 1.5));
    }
    return coverage;
  }

  private write(ink: Coverage, { title, status }: Caption): void {
    const { width, height } = this.size;
    const lines = [
      { line: this.type.line(title, "heading"), size: TEXT.title, y: TEXT.baseline + 4 },
      { line: this.type.line(status, "text"), size: TEXT.status, y: height - CAPTION_HEIGHT + TEXT.baseline - 4 },
    ];
    for (const { line, size, y } of lines) {
      const scale = Math.min(size, width / line.width);
      ink.fill((pen) => outlineLine(pen, line), {
        origin: { x: Math.round((width - line.width * scale) / 2), y },
        scale,
      });
    }
  }
}
