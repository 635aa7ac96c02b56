/** The English of every refusal and notice about an image, by its reason. */
export const IMAGE_SENTENCES = {
  "not-an-image": "this is not an image; leave out {inputFormatOption}",
  "damaged-image": "damaged {type}: {cause}",
  "cut-image": "damaged {type}: the file is cut short",
  "bad-image-header": "damaged {type}: its header is not valid",
  "bad-image-data": "damaged {type}: its pixels cannot be decoded",
  "rare-image": "this is a rare kind of {type} that Bearings cannot decode; save it as PNG",
  "extra-pixels": "damaged PNG: it holds more pixels than its header says",
  "missing-pixels": "damaged PNG: it holds fewer pixels than its header says",
  "many-chunks": "the PNG is past the limit of {limit, number} chunks",
  "many-pixels": "a {width}x{height} image is past the limit of {limit, number} pixels",
  "blank-svg": "the SVG draws no lines or shapes; if it holds an image, save that as PNG",
  "intricate-svg": "the SVG is past the limit of {limit, number} shapes, or takes as much work to draw; save it as PNG",
  "no-drawing-ends":
    "the outer wall has {count} openings, so the ends are not clear; give their pixels with {fromOption} and {toOption}",
  "end-on-wall": "{point} is on a line, so that end was moved to {moved}",
  "end-outside-walls": "{point} is outside the maze and far from any opening; give a place inside it, or at an opening",
  "ends-apart":
    "no route joins {start} and {goal}, which look like the ends; give the ends with {fromOption} and {toOption}, and if the lines are the passages, give their colour with {floorOption}",
  "ends-outside": "both ends are outside the maze and on the same side of it, so a route need not enter it",
  "crossed-scribble": "the only way crosses a line much thinner than the walls, which was assumed to be a pencil mark",
  "narrow-gap": "the only way leads through a gap much narrower than the corridors, which may be a flaw in the drawing",
} as const;
