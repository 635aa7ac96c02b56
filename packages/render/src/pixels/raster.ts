import type { Point } from "@bearings/core";
import { boardOf, MASKED, type Size } from "@bearings/core/internal/maze";
import type { Figure } from "../scene/figure.ts";
import { mix, type Rgb, rgbOf } from "../scene/palette.ts";
import type { Picture } from "../scene/picture.ts";
import { groundOf, hasBoxes } from "../scene/scene.ts";
import { Coverage, FULL, type Placement, type Plot, toPixel } from "./coverage.ts";

/** Pixels that figures can be painted on. A subclass says how they are stored. */
export abstract class Raster implements Size {
  readonly width: number;
  readonly height: number;
  private readonly coverage: Coverage;

  constructor(size: Size) {
    this.width = size.width;
    this.height = size.height;
    this.coverage = new Coverage(size);
  }

  protected abstract plotterFor(colour: Rgb): Plot;

  paint(figure: Figure, place: Placement): void {
    this.coverage.trace(figure, place, this.plotterFor(rgbOf(figure.colour)));
  }

  /** Paints a picture that was made with `pixel`. What has the colour of its backdrop is left as it is. */
  paintPicture({ scene, layers }: Picture, place: Placement): void {
    const board = boardOf(scene.maze);
    if (hasBoxes(board)) this.paintBoxes(scene, place);
    for (const { name, figures } of layers) {
      const isUpright = board.grid.isSquare && (name === "Walls" || name === "Solution");
      for (const figure of figures) this.paint(...(isUpright ? sharpened(figure, place) : ([figure, place] as const)));
    }
  }

  private paintBoxes(scene: Picture["scene"], place: Placement): void {
    const { grid, kinds } = boardOf(scene.maze);
    const [colourOf, half] = [groundOf(scene), place.scale / 2];
    let [inked, plot] = [scene.palette.wall, this.plotterFor(scene.palette.wall)];
    for (let row = 0, position = 0; row < grid.height; row++) {
      for (let column = 0; column < grid.width; column++, position++) {
        const colour = colourOf(position);
        if (colour === scene.palette.backdrop || kinds[position] === MASKED) continue;
        if (colour !== inked) [inked, plot] = [colour, this.plotterFor(colour)];
        const middle = toPixel(place, column + 0.5, row + 0.5);
        const left = Math.max(Math.round(middle.x - half), 0);
        const right = Math.min(Math.round(middle.x + half), this.width);
        const bottom = Math.min(Math.round(middle.y + half), this.height);
        for (let y = Math.max(Math.round(middle.y - half), 0); y < bottom; y++) {
          for (let x = left; x < right; x++) plot(y * this.width + x, FULL);
        }
      }
    }
  }
}

/** Gives a line a whole number of pixels, and moves it to where it fills them. */
function sharpened(figure: Figure, place: Placement): readonly [Figure, Placement] {
  const width = Math.max(Math.round((figure.lineWidth ?? 0) * place.scale), 1);
  const snap = (at: number): number => Math.round(at - width / 2) + width / 2;
  const warp = (point: Point): Point => {
    const { x, y } = place.warp?.(point) ?? point;
    return { x: snap(x), y: snap(y) };
  };
  return [
    { ...figure, lineWidth: width / place.scale },
    { ...place, warp },
  ];
}

/** Mixtures get no place in the palette past this many colours, which leaves room for every plain one. */
const MOST_MIXTURES = 160;

/** A byte a pixel and a palette that grows as colours are used, as PNG and GIF store a picture. */
export class IndexedRaster extends Raster {
  readonly data: Uint8Array = new Uint8Array(this.width * this.height);
  readonly colours: Rgb[];
  private readonly blend: typeof mix;
  private readonly plotters: Map<Rgb, Plot> = new Map();

  constructor(size: Size, backdrop: Rgb, blend: typeof mix = mix) {
    super(size);
    this.colours = [backdrop];
    this.blend = blend;
  }

  /** Red, green and blue for each of the colours. */
  get palette(): number[][] {
    return this.colours.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  }

  protected plotterFor(colour: Rgb): Plot {
    const known = this.plotters.get(colour);
    if (known !== undefined) return known;
    const { data, colours } = this;
    /** For each colour under this one and each level, the index of the result. */
    const results = new Int16Array(256 * (FULL + 1)).fill(-1);
    const plot: Plot = (pixel, level) => {
      const key = data[pixel] * (FULL + 1) + level;
      if (results[key] < 0) {
        const share = colours.length < MOST_MIXTURES ? level / FULL : Math.round(level / FULL);
        const result = this.blend(colours[data[pixel]], colour, share);
        results[key] = colours.includes(result) ? colours.indexOf(result) : colours.push(result) - 1;
      }
      data[pixel] = results[key];
    };
    this.plotters.set(colour, plot);
    return plot;
  }
}
