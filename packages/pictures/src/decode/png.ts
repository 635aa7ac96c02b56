import { type DecodedPng, decode } from "fast-png";
import { zlibSync } from "fflate";
import { refusal } from "../facts.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../raster/pixels.ts";
import { upright } from "./exif.ts";
import { type Chunk, chunksOf, joinChunks, uncheckedChunk, viewOf } from "./png-chunks.ts";
import { concatenate, unpackBounded } from "./unpack.ts";

/** The pixels that a PNG stores together: all of them, or every `stepX`th of every `stepY`th row if interlaced. */
interface Pass {
  readonly left: number;
  readonly top: number;
  readonly stepX: number;
  readonly stepY: number;
}

const passAt = (left: number, top: number, stepX: number, stepY: number): Pass => ({ left, top, stepX, stepY });
const WHOLE = passAt(0, 0, 1, 1);
const ADAM7 = [
  passAt(0, 0, 8, 8),
  passAt(4, 0, 8, 8),
  passAt(0, 4, 4, 8),
  passAt(2, 0, 4, 4),
  passAt(0, 2, 2, 4),
  passAt(1, 0, 2, 2),
  passAt(0, 1, 1, 2),
];

const CHANNELS_OF_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const INDEXED = 3;
const HEADER_BYTES = 13;

/** The limit on all the rows once they are unpacked. It is enough for the largest maze at one byte a pixel. */
const MOST_BYTES = 160 * 2 ** 20;

/** A PNG of any colour type and depth. One of more than `maxPixels` is refused from its header. */
export function decodePng(bytes: Uint8Array, maxPixels: number): Pixels {
  const [header] = chunksOf(bytes);
  if (header.type !== "IHDR" || header.data.length !== HEADER_BYTES) throw refusal("bad-image-header", { type: "PNG" });
  const [width, height] = [0, 4].map((at) => viewOf(header.data).getUint32(at));
  const [depth, colourType, , , interlace] = header.data.subarray(8);
  const pixelBits = depth * CHANNELS_OF_COLOUR_TYPE[colourType];
  if (!(width * height * pixelBits > 0) || depth > 16) throw refusal("bad-image-header", { type: "PNG" });
  checkPixelCount("PNG", width, height, Math.min(maxPixels, Math.floor((8 * MOST_BYTES) / pixelBits)));

  const passes = (interlace === 1 ? ADAM7 : [WHOLE])
    .map((pass) => {
      const columns = Math.ceil((width - pass.left) / pass.stepX);
      const rows = Math.ceil((height - pass.top) / pass.stepY);
      return { ...pass, columns, rows, bytes: rows * (1 + Math.ceil((columns * pixelBits) / 8)) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  // Other chunks are left out because fast-png would inflate a colour profile, or obey a second header, unchecked.
  const needed = ["tRNS", "IDAT", "IEND", ...(colourType === INDEXED ? ["PLTE"] : [])];
  const all = [...chunksOf(bytes)];
  const chunks = all.filter(({ type }) => needed.includes(type));
  const rows = inflate(
    chunks,
    passes.reduce((sum, pass) => sum + pass.bytes, 0),
  );
  const pixels = blankPixels(width, height);
  if (interlace !== 1 || depth >= 8)
    copyPass(decode(joinChunks([header, ...chunks]), { checkCrc: true }), WHOLE, pixels);
  else {
    // fast-png garbles interlaced pixels of under a byte, so it gets each pass as a plain image.
    let rest = concatenate(rows);
    for (const pass of passes) {
      const size = Uint8Array.from(header.data).fill(0, HEADER_BYTES - 1);
      viewOf(size).setUint32(0, pass.columns);
      viewOf(size).setUint32(4, pass.rows);
      const data = uncheckedChunk("IDAT", zlibSync(rest.subarray(0, pass.bytes), { level: 0 }));
      const others = chunks.filter(({ type }) => type !== "IDAT");
      copyPass(decode(joinChunks([uncheckedChunk("IHDR", size), data, ...others])), pass, pixels);
      rest = rest.subarray(pass.bytes);
    }
  }
  return upright(pixels, all.find(({ type }) => type === "eXIf")?.data);
}

/** fast-png inflates without a bound and pads what is missing, so the amount is checked here first. */
function inflate(chunks: readonly Chunk[], expected: number): Uint8Array[] {
  const pieces = chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data);
  const parts = unpackBounded(pieces, expected);
  if (parts === undefined) throw refusal("extra-pixels");
  if (parts.reduce((sum, part) => sum + part.length, 0) < expected) throw refusal("missing-pixels");
  return parts;
}

function copyPass(image: DecodedPng, { left, top, stepX, stepY }: Pass, target: Pixels): void {
  const { width, height, depth, channels, data, transparency } = image;
  const colours = channels === 1 && depth <= 8 ? colourTable(image) : undefined;
  const words = new Uint32Array(target.data.buffer);
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const shift = depth === 16 ? 8 : 0;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  for (let y = 0; y < height; y++) {
    for (let x = 0, pixel = (top + y * stepY) * target.width + left; x < width; x++, pixel += stepX) {
      if (colours !== undefined) {
        const bit = x * depth;
        words[pixel] = colours[(data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1)];
        continue;
      }
      const at = y * rowLength + x * channels;
      const isClear = transparency?.every((sample, channel) => data[at + channel] === sample);
      target.data[4 * pixel] = data[at] >> shift;
      target.data[4 * pixel + 1] = data[at + green] >> shift;
      target.data[4 * pixel + 2] = data[at + blue] >> shift;
      target.data[4 * pixel + 3] = channels % 2 === 0 ? data[at + channels - 1] >> shift : isClear ? 0 : 255;
    }
  }
}

/** The colour of each sample of an indexed or grey image, its four bytes as one word. */
function colourTable({ depth, palette, transparency }: DecodedPng): Uint32Array {
  const table = new Uint8Array(4 << depth);
  for (let sample = 0; sample < 1 << depth; sample++) {
    const grey = (255 * sample) / ((1 << depth) - 1);
    const [red, green, blue, alpha = 255] = palette?.[sample] ?? [grey, grey, grey];
    table.set([red, green, blue, transparency?.[0] === sample ? 0 : alpha], 4 * sample);
  }
  return new Uint32Array(table.buffer);
}
