import { catalogue } from "../catalogue.ts";

/** How a file was read, as `inspect` and the playground's Open dialog show it. */
export const legendText = catalogue("legendText", {
  heading: "{format}: {size} {unit, select, blocks {tiles} pixels {pixels} circle {of cells} other {cells}}",
  tiles: "Text, one character a tile",
  "wide-tiles": "Text, two characters a tile",
  walls: "Text with thin walls",
  matrix: "Matrix",
  "wall-bits": "Cells with their walls",
  micromouse: "Micromouse maze",
  movingai: "Moving AI map",
  layout: "Contest file",
  level: "Level",
  png: "Picture with a grid",
  pixels: "Picture, one pixel a tile",
  drawing: "Drawing",
  svg: "SVG",
  json: "Bearings maze",
  kindColumn: "kind",
  nameColumn: "name",
  countColumn: "count",
  roleColumn: "role",
  kind: "{kind, select, side {sides of cells} other {{kind}}}",
  role: "{role, select, other {{role}}}",
  cost: "cost {cost}",
  endSource:
    "{source, select, given {as given} file {from the file} mark {a coloured mark} gap {assumed: a gap in the outer wall} middle {assumed: the middle of the maze} outermost {assumed: the outermost open position} other {unknown}}",
  noRole: "not used",
});
