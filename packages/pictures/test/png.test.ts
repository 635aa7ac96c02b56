import { encode } from "fast-png";
import { zlibSync } from "fflate";
import { describe, expect, it } from "vitest";
import { chunksOf, joinChunks, uncheckedChunk, viewOf } from "../src/decode/png-chunks.ts";
import { decodeImage } from "../src/index.ts";

describe("refuses", () => {
  const [header, ...rest] = chunksOf(encode({ width: 8, height: 8, channels: 1, data: new Uint8Array(64) }));
  const sized = (width, height) => {
    const data = Uint8Array.from(header.data);
    viewOf(data).setUint32(0, width);
    viewOf(data).setUint32(4, height);
    return joinChunks([uncheckedChunk("IHDR", data), ...rest]);
  };

  it("an oversize image from its header", () => {
    expect(() => decodeImage(sized(60_000, 60_000))).toThrow("60000x60000 image is past the limit");
  });

  it("fewer or more pixels than the header says", () => {
    expect(() => decodeImage(sized(8, 9))).toThrow("fewer pixels");
    const flood = uncheckedChunk("IDAT", zlibSync(new Uint8Array(2 ** 22)));
    expect(() => decodeImage(joinChunks([header, flood, rest.at(-1)]))).toThrow("more pixels");
  });

  it("a file that is cut short or has a wrong checksum", () => {
    const png = joinChunks([header, ...rest]);
    expect(() => decodeImage(png.subarray(0, -20))).toThrow("cut short");
    expect(() => decodeImage(sized(8, 8))).toThrow("CRC");
  });
});
