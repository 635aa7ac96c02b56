/// <reference path="./pdfjs.d.ts" />
import { JpegImage, setVerbosityLevel, VerbosityLevel } from "pdfjs-dist/image_decoders/pdf.image_decoders.mjs";
import { refusal } from "../facts.ts";
import { blankPixels, checkPixelCount, type Pixels } from "../raster/pixels.ts";
import { upright } from "./exif.ts";
import { viewOf } from "./png-chunks.ts";

/** This limit allows the 50 megapixels of a phone's largest setting. */
const MOST_PIXELS = 2 ** 26;
/** A real file has only a few dozen segments before its pixels. */
const MOST_SEGMENTS = 2 ** 16;

const [START_OF_SCAN, END_OF_IMAGE, EXIF] = [0xda, 0xd9, 0xe1];
/** Baseline, extended and progressive. The other frames are lossless or arithmetic, which browsers refuse too. */
const KNOWN_FRAMES = [0xc0, 0xc1, 0xc2];
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

export const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff;

export function decodeJpeg(bytes: Uint8Array, maxPixels: number): Pixels {
  const { segments, scanAt } = headerOf(bytes);
  const [frame, another] = segments.filter(({ marker }) => isFrame(marker));
  if (frame === undefined || another !== undefined) throw refusal("bad-image-header", { type: "JPEG" });
  if (!KNOWN_FRAMES.includes(frame.marker) || frame.data[0] !== 8) throw refusal("rare-image", { type: "JPEG" });
  const [height, width] = [1, 3].map((at) => viewOf(frame.data).getUint16(at));
  checkPixelCount("JPEG", width, height, Math.min(maxPixels, MOST_PIXELS));

  // No encoder needs 16 bytes a pixel, and what follows the image, such as a phone's video clip, is not its own.
  const body = bytes.subarray(0, scanAt + 16 * width * height + 2 ** 16);
  // The emptiest image still has a bit for each block of 64 pixels.
  const isTooShort = 8 * 64 * (body.length - scanAt) < width * height;
  if (isTooShort || !hasEnd(body, scanAt)) throw refusal("cut-image", { type: "JPEG" });
  // The decoder would otherwise write to the console about each flaw that it recovers from.
  setVerbosityLevel(VerbosityLevel.ERRORS);
  const image = new JpegImage();
  image.parse(body);
  const exif = segments.find(({ marker, data }) => marker === EXIF && data[0] === "E".charCodeAt(0));
  return upright(pixelsOf(image), exif?.data.subarray("Exif\0\0".length));
}

function pixelsOf(image: JpegImage): Pixels {
  const { width, height, numComponents: channels } = image;
  const samples = image.getData({ width, height, isSourcePDF: true });
  const pixels = blankPixels(width, height);
  const { data } = pixels;
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    // A JPEG stores CMYK inverted, so each ink is already the light that it lets through.
    const light = channels === 4 ? samples[from + 3] / 255 : 1;
    data[to] = light * samples[from];
    data[to + 1] = light * samples[from + green];
    data[to + 2] = light * samples[from + blue];
    data[to + 3] = 255;
  }
  return pixels;
}

interface Segment {
  readonly marker: number;
  readonly data: Uint8Array;
}

function headerOf(bytes: Uint8Array): { segments: Segment[]; scanAt: number } {
  const segments: Segment[] = [];
  for (let at = 2, count = 0; count < MOST_SEGMENTS; count++) {
    if (at + 4 > bytes.length) throw refusal("cut-image", { type: "JPEG" });
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (marker === START_OF_SCAN) return { segments, scanAt: at };
    const end = at + 2 + viewOf(bytes).getUint16(at + 2);
    segments.push({ marker, data: bytes.subarray(at + 4, end) });
    at = end;
  }
  throw refusal("bad-image-header", { type: "JPEG" });
}

function hasEnd(bytes: Uint8Array, from: number): boolean {
  for (let at = bytes.length - 1; at > from; at--)
    if (bytes[at] === END_OF_IMAGE && bytes[at - 1] === 0xff) return true;
  return false;
}
