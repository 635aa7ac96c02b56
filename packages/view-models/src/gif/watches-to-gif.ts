import { boardOf } from "@bearings/core/internal/maze";
import { Typesetter } from "@bearings/print/text";
import { factsOf, type Lane, type LaneFacts, type Watch } from "../watch/index.ts";
import { GifFile } from "./gif-file.ts";
import { type Caption, LanePainter } from "./lane-painter.ts";
import { type Layout, layoutFor } from "./layout.ts";

export interface GifOptions {
  /** Words a lane's caption, in letters that the built-in font has. */
  readonly caption: (facts: LaneFacts) => Caption;
  /** Times the usual speed. */
  readonly speed?: number;
  /** The most pixels across. Default: 960. */
  readonly width?: number;
  /** Awaited after each frame. To stop the work, throw from it. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
}

/** In hundredths of a second, as GIF counts. A longer watch takes quicker steps, so as to last no longer than `watch`. */
const TIMES = { step: 8, watch: 1000, shortestFrame: 5, pause: 80, fault: 150, end: 250 };
/** A larger picture has fewer frames, which bounds the work. */
const MOST_PIXELS_A_WATCH = 2 ** 28;

/** Finished watches of one maze, one after another, as the pieces of a GIF file. The same arguments give the same bytes. */
export async function watchesToGif(watches: readonly Watch[], options: GifOptions): Promise<Uint8Array<ArrayBuffer>[]> {
  const { caption, speed = 1, width, onProgress } = options;
  const { grid, hasWallTiles } = boardOf(watches[0].lanes[0].maze);
  const layout = layoutFor(grid.extent, hasWallTiles, watches[0].lanes.length, width);
  const type = await Typesetter.open(undefined, "");
  const file = new GifFile(layout);
  const paces = watches.map(({ length }) => paceOf(length, speed, layout));
  const shown = watches.map((watch, index) => stepsShown(watch, paces[index].frames));
  const total = shown.flat().length;
  let done = 0;
  for (const [index, watch] of watches.entries()) {
    const lanes: readonly Lane[] = watch.lanes;
    const painters = lanes.map((lane) => new LanePainter(lane, layout, type));
    const { delay } = paces[index];
    const hold = index === watches.length - 1 ? TIMES.end : TIMES.pause;
    for (const step of shown[index]) {
      watch.seek(step, () => false);
      const pictures = painters.map((painter, lane) => painter.paint(caption(factsOf(lanes[lane]))));
      file.add(
        sideBySide(pictures, layout),
        step === watch.length ? hold : watch.stops.includes(step) ? TIMES.fault : delay,
      );
      await onProgress?.(++done, total);
    }
  }
  return file.end();
}

function paceOf(steps: number, speed: number, { width, height }: Layout): { frames: number; delay: number } {
  const time = Math.min(steps * TIMES.step, TIMES.watch) / speed;
  const frames = Math.max(
    Math.floor(Math.min(steps, time / TIMES.shortestFrame, MOST_PIXELS_A_WATCH / (width * height))),
    1,
  );
  return { frames, delay: Math.max(Math.round(time / frames), TIMES.shortestFrame) };
}

/** Evenly spaced, and each at which a student's program goes wrong. */
function stepsShown({ length, stops }: Watch, frames: number): number[] {
  const even = Array.from({ length: frames + 1 }, (_, frame) => Math.round((frame * length) / frames));
  return [...new Set([...even, ...stops])].sort((a, b) => a - b);
}

/** A place without a lane keeps colour 0, the backdrop. */
function sideBySide(pictures: readonly Uint8Array[], { width, height, columns, lane }: Layout): Uint8Array {
  const pixels = new Uint8Array(width * height);
  for (const [index, picture] of pictures.entries()) {
    const corner = Math.floor(index / columns) * lane.height * width + (index % columns) * lane.width;
    for (let y = 0; y < lane.height; y++)
      pixels.set(picture.subarray(y * lane.width, (y + 1) * lane.width), corner + y * width);
  }
  return pixels;
}
