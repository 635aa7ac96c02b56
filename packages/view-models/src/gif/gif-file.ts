import type { Size } from "@bearings/core/internal/maze";
import { GifWriter } from "omggif";

/** GIF's disposal method that leaves a frame for the next to draw over. */
const KEEP = 1;
const HEADER_BYTES = 1024;
/** Where the palette lies in the file. */
const PALETTE_OFFSET = 13;
/** No pixel has this colour. In a frame it stands for one that has not changed. */
const UNCHANGED = 255;

/** A GIF that loops for ever. Each frame holds only the box of pixels that changed. */
export class GifFile {
  private readonly size: Size;
  private readonly buffer: Uint8Array<ArrayBuffer>;
  private readonly writer: GifWriter;
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private shown: Uint8Array;

  constructor(size: Size) {
    const { width, height } = size;
    this.size = size;
    // LZW spends at most 12 bits on a pixel.
    this.buffer = new Uint8Array(2 * width * height + 2 * HEADER_BYTES);
    this.writer = new GifWriter(this.buffer, width, height, { palette: Array(256).fill(0), loop: 0 });
    this.shown = new Uint8Array(width * height).fill(UNCHANGED);
  }

  /** Takes over `pixels`, and shows them for `delay` hundredths of a second. */
  add(pixels: Uint8Array, delay: number): void {
    const {
      shown,
      size: { width, height },
    } = this;
    let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      if (shown[pixel] === pixels[pixel]) {
        shown[pixel] = UNCHANGED;
        continue;
      }
      shown[pixel] = pixels[pixel];
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
      bottom = Math.floor(pixel / width);
      top = Math.min(top, bottom);
    }
    const [across, down] = [right - left, bottom - top].map((span) => Math.max(span, 0) + 1);
    const box = new Uint8Array(across * down);
    for (let y = 0; y < down; y++) {
      const first = (top + y) * width + left;
      box.set(shown.subarray(first, first + across), y * across);
    }
    this.keep(
      this.writer.addFrame(left, top, across, down, box as never, { delay, disposal: KEEP, transparent: UNCHANGED }),
    );
    this.shown = pixels;
  }

  /** The palette is known only now, since each frame may add to it. */
  end(palette: readonly number[][]): Uint8Array<ArrayBuffer>[] {
    this.keep(this.writer.end());
    this.chunks[0].set(palette.flat(), PALETTE_OFFSET);
    return this.chunks;
  }

  private keep(bytes: number): void {
    this.chunks.push(this.buffer.slice(0, bytes));
    this.writer.setOutputBufferPosition(0);
  }
}
