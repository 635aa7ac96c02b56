import { unzlibSync } from "fflate";

/** "wOFF" in ASCII. */
const SIGNATURE = 0x774f4646;
/** The sizes in bytes of each format's header, and of an entry in its list of tables. */
const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

/**
 * Turns a WOFF 1.0 file into the plain font inside it, and returns any other file as it is. fontkit can read WOFF, but
 * it inflates the table of all outlines again for each glyph, which takes a fifth of a second in a Chinese font.
 */
export function unpackWoff(file: Uint8Array): Uint8Array {
  const woff = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (woff.getUint32(0) !== SIGNATURE) return file;
  const tables = Array.from({ length: woff.getUint16(12) }, (_, index) => {
    const entry = WOFF.header + index * WOFF.entry;
    const [tag, start, storedLength, length, checksum] = [0, 4, 8, 12, 16].map((at) => woff.getUint32(entry + at));
    const stored = file.subarray(start, start + storedLength);
    return { tag, checksum, bytes: storedLength < length ? unzlibSync(stored) : stored };
  });

  let start = SFNT.header + tables.length * SFNT.entry;
  const font = new Uint8Array(tables.reduce((sum, { bytes }) => sum + padded(bytes.length), start));
  const sfnt = new DataView(font.buffer);
  sfnt.setUint32(0, woff.getUint32(4));
  sfnt.setUint16(4, tables.length);
  for (const [index, { tag, checksum, bytes }] of tables.entries()) {
    const entry = SFNT.header + index * SFNT.entry;
    for (const [field, value] of [tag, checksum, start, bytes.length].entries())
      sfnt.setUint32(entry + 4 * field, value);
    font.set(bytes, start);
    start += padded(bytes.length);
  }
  return font;
}

/** Each table begins at a multiple of four bytes. */
const padded = (length: number): number => 4 * Math.ceil(length / 4);
