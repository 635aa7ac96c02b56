import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, show } from "../errors/checks.ts";
import { makingNotice } from "../errors/sentences.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { SHAPE_NAMES, shapes } from "../maze/shapes/registry.ts";
import { hashText } from "../random/seed.ts";
import { type Recipe, recipeFor } from "./recipe.ts";
import { ALL_GENERATOR_NAMES, generatorEntry } from "./registry.ts";

/*
 * A code spells out a recipe, as in bz1-b31x21-pr-7-b10-f-xy:
 *
 *   bz1      the version of this layout and of the algorithms behind it
 *   b31x21   the shape's letter and the size (one number when the sides are equal)
 *   pr       the generator
 *   7        the seed
 *   b10      braid in percent; in version 1, absent means 0
 *   w50      weave in percent; version 2 is version 1 with this part, and is written only when it is needed
 *   l3       the floors (levels); version 3 adds this part and the next three, and is written only when one is needed
 *   k2       the keys
 *   s1x1     the start, and
 *   t9x5     the goal, if they were given
 *   f        the farthest ends; in version 1, absent means the corners
 *   xy       two check letters, so that a slip of the pen gives an error and not another maze
 */
const LAYOUT = new RegExp(
  String.raw`^bz([123])-([a-z])(\d{1,9})(?:x(\d{1,9}))?-([a-z]{2})-(\d{1,16})(?:-b(\d{1,3}))?(?:-w(\d{1,3}))?` +
    String.raw`(?:-l(\d{1,2}))?(?:-k(\d))?(?:-s(\d{1,9}x\d{1,9}))?(?:-t(\d{1,9}x\d{1,9}))?(-f)?-[a-z]{2}$`,
);
const LATEST_VERSION = 3;

/** Consonants that are not mistaken for digits in handwriting. */
const CHECK_LETTERS = "bcdfghjkmnpqrstvwxyz";

export function codeOf(recipe: Recipe): string {
  const { shape, width, height, generator, seed, braid, weave, floors, keys, ends, from, to } = recipe;
  const version = floors || keys || from || to ? 3 : weave ? 2 : 1;
  const size = width === height ? width : `${width}x${height}`;
  const parts = [`bz${version}`, `${shapes[shape].tag}${size}`, generatorEntry(generator).tag, seed];
  if (braid > 0) parts.push(`b${Math.round(braid * 100)}`);
  if (weave) parts.push(`w${Math.round(weave * 100)}`);
  if (floors) parts.push(`l${floors}`);
  if (keys) parts.push(`k${keys}`);
  if (from) parts.push(`s${from.x}x${from.y}`);
  if (to) parts.push(`t${to.x}x${to.y}`);
  if (ends === "farthest") parts.push("f");
  return withCheck(parts.join("-"));
}

/** Whether text is meant as a code, of any version, rather than as a file name. */
export function looksLikeCode(text: string): boolean {
  return /^bz\d+-[a-z0-9-]*$/i.test(text.trim());
}

/** Parses a code. Letter case and surrounding spaces are ignored. */
export function recipeOfCode(typed: string): Recipe {
  if (typeof typed !== "string") throw badArgument("a maze code", "text", typed);
  const code = typed.trim().toLowerCase();
  const values = { code: show(typed) };
  const later = (): BearingsError => new BearingsError("newer-version", makingNotice("newer-code", values));
  if (Number(/^bz(\d+)-/.exec(code)?.[1]) > LATEST_VERSION) throw later();

  const match = LAYOUT.exec(code);
  if (match === null) {
    const example = codeOf(recipeFor({ seed: 7 }));
    throw new BearingsError("bad-code", makingNotice("incomplete-code", { ...values, example }));
  }
  const [, version, shapeTag, width, height = width, generatorTag, seed, braid = "0", weave] = match;
  const [floors, keys, from, to, farthest] = match.slice(9);
  if (version === "2" && weave === undefined) throw later();
  if (version === "3" && (floors ?? keys ?? from ?? to) === undefined) throw later();
  if (withCheck(code.slice(0, -3)) !== code) {
    throw new BearingsError("bad-code", makingNotice("mistyped-code", values));
  }
  const shape = SHAPE_NAMES.find((name) => shapes[name].tag === shapeTag);
  const generator = ALL_GENERATOR_NAMES.find((name) => generatorEntry(name).tag === generatorTag);
  if (shape === undefined || generator === undefined) throw later();
  return recipeFor({
    shape,
    width: Number(width),
    height: Number(height),
    generator,
    seed: Number(seed),
    braid: Number(braid) / 100,
    weave: Number(weave ?? 0) / 100,
    floors: Number(floors ?? 1),
    keys: Number(keys ?? 0),
    ends: farthest === undefined ? "corners" : "farthest",
    from: pointIn(from),
    to: pointIn(to),
  });
}

function pointIn(part: string | undefined): Point | undefined {
  const [x, y] = part?.split("x").map(Number) ?? [];
  return part === undefined ? undefined : { x, y };
}

function withCheck(body: string): string {
  const base = CHECK_LETTERS.length;
  const check = hashText(body) % (base * base);
  return `${body}-${CHECK_LETTERS[Math.floor(check / base)]}${CHECK_LETTERS[check % base]}`;
}
