import type { DiagonalRule, ShapeName, SolverName } from "@bearings/core";
import { BearingsError } from "@bearings/core";
import { checkChoice, checkWhole, noticesFrom, show } from "@bearings/core/internal/errors";
import { looksLikeCode, recipeOfCode, wholeSize } from "@bearings/core/internal/generate";
import { checkPositionCount, createGrid, DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { DOCUMENT_SENTENCES } from "../../facts/sentences/document.ts";

/*
 * A link is the part of the playground's address after the `#`, which browsers never send to a server:
 *
 *   v=1&mode=race&race=bfs,astar&diagonals=no-corners&code=bz1-...
 *
 * In place of `code` stands `maze`, from `compressMaze`, when the maze has no code. Unknown keys are ignored, so a
 * later release may add some without a new version. A bare code is a link too.
 */
const VERSION = 1;

/** The playground's first load reads links, and has no room for the sentences of every other format. */
const notice = noticesFrom(DOCUMENT_SENTENCES);

/** What may end the sentence around a link, as typed and as a browser encodes it. No value of a link ends in one. */
const CLOSING_MARKS = [...`.,;:!?)]>'"。，；：！？）」”’`].flatMap((mark) => [mark, encodeURIComponent(mark)]);

/** A longer address is of little use to share, and this also bounds the work that a link can ask for. */
export const MAX_LINK_LENGTH = 64_000;
export const MAX_PLAYGROUND_POSITIONS: number = 2 ** 24;

export const LINK_MODES = ["learn", "race", "edit", "play", "sandbox", "code"] as const;
export const LINK_STAGES = ["carve", "search"] as const;
export const RACE_SIZE = { least: 2, most: 4 } as const;

/** What the playground shows. Whatever is absent takes the playground's default. */
export interface Link {
  readonly mode?: (typeof LINK_MODES)[number];
  /** Whether `learn` shows the generator or the solver at work. */
  readonly stage?: (typeof LINK_STAGES)[number];
  readonly solver?: SolverName;
  readonly race?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
  /** The settings of that mode, in a form of its own: letters, digits, `.`, `,` and `:`. */
  readonly sandbox?: string;
  /** In the mode `code`: the name of a starter, or JavaScript from `compressText`. */
  readonly program?: string;
  /** The language of the page, as a tag such as `zh`. */
  readonly lang?: string;
  /** Where `learn` or `race` stands, paused. */
  readonly step?: number;
  readonly code?: string;
  /** From `compressRecipe`: how `maze` was generated under a mask, which no code can say. */
  readonly recipe?: string;
  /** A maze from `compressMaze`. */
  readonly maze?: string;
}

/** The maze comes last, so that a link which was cut short fails the maze's own check. */
const KEYS = [
  ...(["mode", "stage", "solver", "race", "diagonals", "sandbox", "program", "lang", "step"] as const),
  ...(["code", "recipe", "maze"] as const),
];

export const writeLink = (link: Link): string =>
  [`v=${VERSION}`, ...KEYS.filter((key) => link[key] !== undefined).map((key) => `${key}=${link[key]}`)].join("&");

/** Checks everything but the inside of a compressed maze, and allocates nothing map-sized. */
export function readLink(fragment: string): Link {
  const whole = fragment.replace(/^#/, "");
  checkLinkLength(whole.length);
  const text = withoutClosingMarks(whole);
  if (text === "") return {};
  if (looksLikeCode(text)) return { code: checkedCode(text) };

  const fields = new URLSearchParams(text);
  // A language alone needs no version.
  const version = fields.get("v") ?? (/^lang=[^&]*$/.test(text) ? "1" : "");
  if (!/^[1-9]\d*$/.test(version)) throw new BearingsError("bad-file", notice("not-a-link", { text: show(text) }));
  if (Number(version) > VERSION) throw new BearingsError("newer-version", notice("newer-link"));
  if (fields.has("code") && fields.has("maze")) throw new BearingsError("bad-file", notice("code-and-maze"));

  const field = <Value>(key: string, read: (value: string) => Value): Record<string, Value> =>
    fields.has(key) ? { [key]: read(fields.get(key) as string) } : {};
  return {
    ...field("mode", (value) => checkChoice("mode", value, LINK_MODES)),
    ...field("stage", (value) => checkChoice("stage", value, LINK_STAGES)),
    ...field("solver", (value) => checkChoice("solver", value, SOLVER_NAMES)),
    ...field("race", checkedRace),
    ...field("diagonals", (value) => checkChoice("diagonal rule", value, DIAGONAL_RULES)),
    ...field("sandbox", (value) => value.replace(/[^\w.,:]/g, "")),
    ...field("program", (value) => value.replace(/[^\w-]/g, "")),
    ...field("lang", (value) => value),
    ...field("step", (value) => checkWhole("step", Number(value), 0)),
    ...field("code", checkedCode),
    ...field("recipe", (value) => value),
    ...field("maze", (value) => value),
  };
}

/** Refuses a size that the playground does not take. A circle's height is its rings. */
export function checkPlaygroundSize(size: { shape: ShapeName; width: number; height: number; floors?: number }): void {
  const { shape, width, height } = wholeSize(size);
  const subject = `in the playground, ${shape === "circle" ? `a circle of ${height} rings` : `a ${width}x${height} maze`}`;
  const count = shape === "circle" ? createGrid(shape, width, height).size : width * height;
  checkPositionCount(count, subject, MAX_PLAYGROUND_POSITIONS);
}

export function checkLinkLength(length: number): void {
  if (length <= MAX_LINK_LENGTH) return;
  throw new BearingsError("too-large", notice("long-link", { limit: MAX_LINK_LENGTH }));
}

function withoutClosingMarks(text: string): string {
  for (let end = text.length; ; ) {
    const mark = CLOSING_MARKS.find((other) => text.endsWith(other, end));
    if (mark === undefined) return text.slice(0, end);
    end -= mark.length;
  }
}

function checkedCode(code: string): string {
  checkPlaygroundSize(recipeOfCode(code));
  return code.trim().toLowerCase();
}

function checkedRace(list: string): SolverName[] {
  const names = new Set(list.split(",").map((name) => checkChoice("solver", name, SOLVER_NAMES)));
  if (names.size >= RACE_SIZE.least && names.size <= RACE_SIZE.most) return [...names];
  throw new BearingsError("bad-file", notice("link-race", { ...RACE_SIZE, count: names.size }));
}
