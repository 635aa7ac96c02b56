import { badArgument } from "../errors/checks.ts";
import { Xoshiro } from "./xoshiro.ts";

/** An integer or any text. `7` and `"7"` are the same seed. */
export type Seed = number | string;

const GOLDEN_RATIO = 0x9e3779b9;

/** The number that stands for a seed in a maze code: a whole number stays itself, and all else is hashed to 32 bits. */
export function seedNumber(seed: Seed): number {
  if (typeof seed !== "string" && !Number.isSafeInteger(seed)) throw badArgument("seed", "an integer or text", seed);
  const text = String(seed);
  const isWhole = /^(0|[1-9]\d*)$/.test(text) && Number.isSafeInteger(Number(text));
  // Keyboards differ in how they compose accents, and the same word should give the same maze.
  return isWhole ? Number(text) : hashText(text.normalize("NFC"));
}

/** A generator whose state is spread from the seed, so that seeds 1 and 2 have nothing in common. */
export function seededGenerator(seed: Seed): Xoshiro {
  const number = seedNumber(seed);
  const high = Math.floor(number / 2 ** 32);
  return new Xoshiro([1, 2, 3, 4].map((word) => scramble(scramble((number | 0) + word * GOLDEN_RATIO) + high)));
}

/** FNV-1a over UTF-16 code units, then scrambled. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return scramble(hash);
}

/** MurmurHash3's finaliser: a one-to-one map in which every input bit affects every output bit. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
