/** What a format cannot hold. */
export const WRITING_SENTENCES = {
  "no-such-form": "a {shape} maze has no {format} form; the formats that work are png, svg, pdf and json",
  "no-crossings": "{format} holds only tiles, which cannot cross; a weave maze can be text, json, png, svg or pdf",
  widened: "{format} holds only tiles, so {from} cells became {to} tiles",
  "lost-border": "the ends of this layout are its corners, so {from} tiles lost their border and became {to}",
  "lost-costs": "{format} cannot hold the costs; json can",
  "lost-mask": "{format} cannot hold the mask, only the walls; json, png and svg can",
  "lost-tiling":
    "{format} cannot hold the {tiling} tiling, so it will not read back as this map; json, png and svg can",
  "lost-wrap": "{format} cannot hold joined edges, so it will not read back as this map; json, png and svg can",
  "lost-one-ways": "{format} cannot hold one-way tiles, so it will not read back as this map; json, png and svg can",
  "lost-size": "the file holds the places where a unit of size {size} can stand, and reads back as a map for size 1",
  "lost-links": "{format} cannot hold links, so it will not read back as this maze; json, png and svg can",
  "lost-diagonals": "{format} cannot hold the diagonal rule, {diagonals}; json, png and svg can",
  "lost-ends": "{format} cannot hold the ends; read it with {advice}",
  "lost-many-ends": "{format} cannot hold the ends; read it with {advice} ...",
  "lost-route": "{format} cannot hold the route; text, png and svg can",
  "lost-search": "{format} cannot hold the search; text, png and svg can",
  "no-thin-walls": "the wall width is not used, because these walls are tiles or part of the picture that was read",
  "no-route-to-draw": "there is no route to draw",
  "lost-floors":
    "{format} cannot hold these floors and stairs, so it will not read back as this maze; json, png and svg can",
  "lost-keys":
    "{format} cannot hold these keys and doors, so it will not read back as this maze; json, png and svg can",
} as const;
