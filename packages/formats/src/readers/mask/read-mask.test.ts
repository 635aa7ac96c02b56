import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { readMask } from "./read-mask.ts";

const shown = (mask) => mask.map((row) => [...row].join("")).join("/");
const ARCH = "0110/1111/1001";

describe("a text mask", () => {
  it.each([
    ["spaces", " ##\n####\n#  #\n"],
    ["dots and margins", "......\n..XX..\n.XXXX.\n.X..X.\n......"],
    ["digits", "0110\n1111\n1001"],
    ["a byte-order mark, CRLF and blank lines", "\ufeff\r\n ██  \r\n████\r\n█  █\r\n\r\n"],
    ["an indent of tabs", "\t ##\n\t####\n\t#  #"],
  ])("may have %s", (_, text) => {
    expect(shown(readMask(new TextEncoder().encode(text)))).toBe(ARCH);
  });

  it.each([
    ["My heart\n####", /"M" at line 1, column 1/],
    ["####\n#\t#", /a tab at line 2, column 2/],
    ["#\u001b#", /"\\u001b" at line 1/],
    ["\n  ####\n\n   #", /in 2 pieces.*piece at 3,3/],
    [" \n", /empty/],
    ["....", /empty/],
    ["JFIF\0", /image or UTF-8 text/],
    [`${"#".repeat(5000)}${"\n#".repeat(5000)}`, /past the limit/],
  ])("names its fault: %#", (text, message) => {
    expect(() => readMask(text)).toThrow(message);
  });
});

describe("a PNG mask", () => {
  function png(rows, ink, paper) {
    const data = Uint8Array.from(rows.flatMap((row) => [...row].flatMap((mark) => (mark === "1" ? ink : paper))));
    return encode({ width: rows[0].length, height: rows.length, data });
  }
  const framed = ["000000", "001100", "011110", "010010", "000000"];
  const [BLACK, WHITE] = [0, 255].map((grey) => [grey, grey, grey, 255]);

  it.each([
    ["black on white", framed, BLACK, WHITE],
    ["white on black", framed, WHITE, BLACK],
    ["pink on white", framed, [255, 192, 203, 255], WHITE],
    ["white on nothing", framed, WHITE, [0, 0, 0, 0]],
    ["black up to the edge", ARCH.split("/"), BLACK, WHITE],
  ])("may be %s", (_, rows, ink, paper) => {
    expect(shown(readMask(png(rows, ink, paper)))).toBe(ARCH);
  });

  it("loses a speck, but not a second figure", () => {
    const beside = (stray) =>
      png(
        Array.from({ length: 40 }, (_, y) => `${"1".repeat(40)}0${Number(y < stray)}`),
        BLACK,
        WHITE,
      );
    expect(readMask(beside(1))[0]).toHaveLength(40);
    expect(() => readMask(beside(20))).toThrow(/in 2 pieces/);
  });
});
