import { boardOf } from "@bearings/core/internal/maze";
import { Typesetter } from "@bearings/print/text";
import { IndexedRaster, PALETTES } from "@bearings/render";
import { factsOf, type Lane, type LaneFacts, type Watch } from "../watch/index.ts";
import { GifFile } from "./gif-file.ts";
import { type Layout, layoutFor } from "./layout.ts";
import { type Caption, paintCaption, paintLane } from "./paint-lane.ts";

export interface GifOptions {
  /** Words a lane's caption. `canSet` tells whether the fonts have the letters of a text. */
  readonly caption: (facts: LaneFacts, canSet?: (text: string) => boolean) => Caption;
  /** The width of thin walls, as a share of a cell. */
  readonly wallWidth?: number;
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
  const { caption, speed = 1, width, wallWidth, onProgress } = options;
  const firstLanes: readonly Lane[] = watches[0].lanes;
  const { grid, hasWallTiles, floors } = boardOf(firstLanes[0].maze);
  const layout = layoutFor(grid.extent, hasWallTiles, firstLanes.length, width, floors !== null);
  const sample = firstLanes.flatMap((lane) => Object.values(caption(factsOf(lane)))).join(" ");
  const type = await Typesetter.open(undefined, sample);
  const raster = new IndexedRaster(layout, PALETTES.light.backdrop);
  const file = new GifFile(layout);
  const paces = watches.map(({ length }) => paceOf(length, speed, layout));
  const shown = watches.map((watch, index) => stepsShown(watch, paces[index].frames));
  const total = shown.flat().length;
  let done = 0;
  for (const [index, watch] of watches.entries()) {
    const lanes: readonly Lane[] = watch.lanes;
    const { delay } = paces[index];
    const hold = index === watches.length - 1 ? TIMES.end : TIMES.pause;
    for (const step of shown[index]) {
      watch.seek(step, () => false);
      raster.data.fill(0);
      for (const [place, lane] of lanes.entries()) {
        const { columns, lane: size } = layout;
        const corner = { x: (place % columns) * size.width, y: Math.floor(place / columns) * size.height };
        paintLane(raster, lane, corner, layout, wallWidth);
        paintCaption(
          raster,
          caption(factsOf(lane), (text) => type.canSet(text)),
          corner,
          layout,
          type,
        );
      }
      file.add(raster.data.slice(), step === watch.length ? hold : watch.stops.includes(step) ? TIMES.fault : delay);
      await onProgress?.(++done, total);
    }
  }
  return file.end(raster.palette);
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
