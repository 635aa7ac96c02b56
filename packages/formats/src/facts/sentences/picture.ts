/** Images: decoding them, and finding a maze in one. */
export const PICTURE_SENTENCES = {
  "not-an-image": "this is not an image; leave out {inputFormatOption}",
  "damaged-image": "damaged {type}: {cause}",
  "cut-image": "damaged {type}: the file is cut short",
  "bad-image-header": "damaged {type}: its header makes no sense",
  "extra-pixels": "damaged PNG: it holds more pixels than its header says",
  "missing-pixels": "damaged PNG: it holds fewer pixels than its header says",
  "many-chunks": "the PNG is past the limit of {limit, number} chunks",
  "many-pixels": "a {width}x{height} image is past the limit of {limit, number} pixels",
  "bad-colour": "for an image, {wallOption} must be white, black or a colour such as 1e3a8a, not {typed}",
  "blank-image": "the image has no walls",
  "no-image-grid": "found no square grid of tiles or walls in the image; see {inputFormatOption} and {wallOption}",
  "light-or-dark":
    "the light lines are much thinner than the dark ones, so either could be the walls; say {advice} or {otherAdvice}",
  "found-tiles": "found {width}x{height} tiles of {pitch} pixels",
  "found-cells": "found {width}x{height} cells of {pitch} pixels",
  "wall-colour": "assuming that the walls have the colour {colour}; see {wallOption}",
} as const;
