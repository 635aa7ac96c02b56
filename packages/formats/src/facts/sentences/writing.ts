/** What a format cannot hold. */
export const WRITING_SENTENCES = {
  "no-such-form": "a {shape} maze has no {format} form; use PNG, SVG, PDF or a Bearings file (JSON)",
  "no-crossings":
    "{format} holds only tiles, which cannot cross; a weave maze can be text, PNG, SVG, PDF or a Bearings file (JSON)",
  widened: "{format} holds only tiles, so {from} cells became {to} tiles",
  "lost-border": "the ends of this layout are its corners, so {from} tiles lost their border and became {to}",
  "lost-costs": "{format} cannot hold the costs; a Bearings file (JSON) can",
  "lost-mask": "{format} cannot hold the mask, only the walls; a Bearings file (JSON), PNG or SVG can",
  "lost-tiling":
    "{format} cannot hold the {tiling} tiling, so it will not read back as this map; a Bearings file (JSON), PNG or SVG can",
  "lost-wrap":
    "{format} cannot hold joined edges, so it will not read back as this map; a Bearings file (JSON), PNG or SVG can",
  "lost-one-ways":
    "{format} cannot hold one-way tiles, so it will not read back as this map; a Bearings file (JSON), PNG or SVG can",
  "lost-size": "the file holds the places where a unit of size {size} can stand, and reads back as a map for size 1",
  "lost-links":
    "{format} cannot hold links, so it will not read back as this maze; a Bearings file (JSON), PNG or SVG can",
  "lost-diagonals": "{format} cannot hold the diagonal rule, {diagonals}; a Bearings file (JSON), PNG or SVG can",
  "lost-ends": "{format} cannot hold the ends; read it with {advice}",
  "lost-many-ends": "{format} cannot hold the ends; read it with {advice} ...",
  "lost-route": "{format} cannot hold the route; text, PNG or SVG can",
  "lost-search": "{format} cannot hold the search; text, PNG or SVG can",
  "no-thin-walls": "the wall width is not used, because these walls are tiles or part of the picture that was read",
  "no-route-to-draw": "there is no route to draw",
  "lost-floors":
    "{format} cannot hold these floors and stairs, so it will not read back as this maze; a Bearings file (JSON), PNG or SVG can",
  "lost-keys":
    "{format} cannot hold these keys and doors, so it will not read back as this maze; a Bearings file (JSON), PNG or SVG can",
} as const;
