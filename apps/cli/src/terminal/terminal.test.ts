import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { resolveCharset } from "./charset.ts";
import { Display } from "./display.ts";
import { listenForKeys } from "./keys.ts";

test("keys come one by one, however the reads divide them", async () => {
  const bytes = Buffer.from("dd\x1b[A\x1bOB\x1b[1;2CW ?\r\x7fé\x1b[Z\x1bq\x03");
  const expected = "d d up down shift-right W space ? enter backspace é shift-tab q ctrl-c".split(" ");
  for (let cut = 0; cut < bytes.length; cut++) {
    const [input, keys] = [new PassThrough(), []];
    listenForKeys(input, (key) => keys.push(key));
    input.write(bytes.subarray(0, cut));
    input.write(bytes.subarray(cut));
    await new Promise(setImmediate);
    expect(keys).toEqual(expected);
  }
});

test("a frame writes only the lines that changed, and clears none", () => {
  const writes = [];
  const display = new Display({ columns: 3, rows: 3, write: (text) => writes.push(text) });
  for (const lines of [
    ["a  ", "b  ", "c  "],
    ["a  ", "b  ", "c  "],
    ["a  ", "xyz"],
  ])
    display.show(lines);
  expect(writes.slice(1)).toEqual(["\x1b[?2026h\x1b[2;1Hxyz\x1b[3;1H   \x1b[?2026l"]);
});

test.each([
  [{ LANG: "en_GB.UTF-8" }, "linux", "utf8"],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "C" }, "linux", "ascii"],
  [{ LANG: "C", LC_CTYPE: "de_DE.utf8" }, "linux", "utf8"],
  [{ LANG: "zh_CN.GBK" }, "linux", "ascii"],
  [{ WT_SESSION: "1" }, "win32", "utf8"],
  [{}, "win32", "ascii"],
])("%j on %s draws in %s", (env, platform, charset) => {
  expect(resolveCharset("auto", env, platform)).toBe(charset);
});
