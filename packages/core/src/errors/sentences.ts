import { noticesFrom } from "./notice.ts";

// The English sentences of core's errors that an app's user can cause. There are three tables, so that a bundle holds
// only those it uses.

/** Errors about arguments, maps and routes. */
export const MAP_SENTENCES = {
  "unknown-choice": "unknown {name} {typed}; choose from {choices}",
  "mistyped-choice": "unknown {name} {typed} (did you mean {nearest}?); choose from {choices}",
  "not-whole": "{name} must be a whole number of at least {least}, not {actual}",
  "below-least": "{name} must be a number of at least {least}, not {actual}",
  "out-of-range": "{name} must be from {least} to {most}, not {actual}",
  "too-many-positions": "{subject} is past the limit of {limit, number} positions (about {side}x{side})",
  "outside-maze": "{name} {point} is outside the maze (0,0 to {last})",
  "short-seam": "a map that wraps needs a {side} of at least 3, not {length}",
  "odd-seam": "{tiling} tiles that wrap need an even {side} of at least 6, not {length}",
  "no-diagonals": "diagonal moves need a blocks maze of squares or diamonds, and this one is {shape}",
  "sight-needs-tiles": "sight needs a blocks maze, and this one is {shape}",
  "solver-unfit": "{solver} does not take {words}; use {others}",
} as const;

export const notice = /* @__PURE__ */ noticesFrom(MAP_SENTENCES);

/** Errors about generating, masks and codes. */
export const MAKING_SENTENCES = {
  "even-sides": "a blocks maze needs odd sides, not {width}x{height}; try {smaller} or {larger}",
  "oblong-circle": "a circle's size is one number, its rings, not {width}x{height}",
  "generator-needs-squares": "{generator} needs whole rows of squares; for a {shape} maze use {others}",
  "generator-takes-no-mask": "{generator} needs whole rows of squares; for a masked maze use {others}",
  "level-cannot-weave": "{generator} makes a level, which cannot weave; use {others}",
  "shape-cannot-weave": "a {shape} maze cannot weave; only square mazes can",
  "level-needs-blocks": "{generator} makes only blocks, without a mask; for other shapes and masks use {others}",
  "circle-has-one-floor": "a circle cannot have several floors; the other shapes can",
  "no-room-for-stairs": "these floors have no room for stairs; use a larger size",
  "no-room-for-keys":
    "this kind of maze has too few side passages before its goal for so many keys ({count}); use fewer, or a larger size",
  "end-not-open": "{option} {point} is a wall, or outside the maze's outline; choose an open position",
  "empty-mask": "the mask is empty",
  "mask-in-pieces":
    "the mask is in {pieces, number} pieces, and a maze needs one; erase the piece at {point} (column,row from 0), or join it to the rest by more than a corner",
  "mask-too-thin": "the mask falls into pieces at this size; use a larger size or a thicker outline",
  "newer-code": "the code {code} is from a later release of Bearings",
  "incomplete-code": "{code} is not a whole maze code; one looks like {example}",
  "mistyped-code": "the code {code} has a typing mistake: its last two letters do not match the rest",
  "no-form-as-tiles": "a {shape} maze has no form as tiles; blocks and square mazes have",
  "too-few-different-mazes":
    "found only {found, number} of {count, number} different mazes of this kind; use a larger size or a smaller count",
} as const;

export const makingNotice = /* @__PURE__ */ noticesFrom(MAKING_SENTENCES);

/** Errors about units and players. */
export const UNIT_SENTENCES = {
  "size-needs-squares": "a unit of size {size} needs square tiles, and these are {tiling}",
  "crowd-needs-small-units": "a crowd moves units of size 1, and this map is for size {size}",
  "unit-in-wall": "a unit cannot stand at {point}, which is a wall",
  "tile-taken": "a unit stands at {point} already",
  "smoothing-needs-tiles": "smoothing needs a blocks maze, and this one is {shape}",
  "takes-no-keys":
    "this map has keys and doors, so it has no crowds, distance fields, regions, planners or straight-line routes ({call}); solve can take it",
  "too-many-keys": "a map has at most {most} keys",
  "key-in-own-door": "the key at {point} lies in its own door, where nobody could fetch it",
  "start-in-wall": "the start, {point}, is inside a wall",
  "move-after-win": "it comes after the win",
  "move-before-previous": "it is timed before the move that it follows",
  "move-without-way": "there is no way from {from} to {to}",
} as const;

export const unitNotice = /* @__PURE__ */ noticesFrom(UNIT_SENTENCES);
