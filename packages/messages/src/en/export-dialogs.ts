import { catalogue } from "../catalogue.ts";

/** The playground's Save dialog. */
export const saveText = catalogue("saveText", {
  title: "Save this maze",
  format: "Format",
  json: "Bearings file, which keeps everything",
  svg: "SVG drawing",
  pdf: "PDF page",
  png: "PNG image",
  gif: "GIF animation",
  gifShows:
    "It shows {names} {isCarving, select, true {making} other {solving}} this maze. Choose what to watch in Learn, Race or Code.",
  text: "Text picture",
  matrix: "JSON matrix of 0 and 1",
  csv: "CSV",
  c: "Array for a C program",
  movingai: "Moving AI map",
  losesSandbox: "Only a Bearings file keeps the sandbox’s doors and unit size.",
  onlyPicture: "This is a picture to look at or print. To open the same maze again, save a Bearings file too.",
  checkFailed: "The format could not be checked",
  wallWidth: "Wall width",
  usualWalls: "Normal",
  shareOfCell: "{share, number, percent} of a cell",
  drawSolution: "Draw the solution",
  download: "Download",
});

/** The playground's Share dialog. */
export const shareText = catalogue("shareText", {
  title: "Share this maze",
  link: "Link",
  atStep: "Open at step {step, number}",
  linkFailed: "The link could not be made",
  tooLargeForMaking: "The mask is too large for a link, so this link shows Solving from its start.",
  tooLargeForLink: "This maze is too large for a link. Save it as a Bearings file, and share that.",
  code: "Code, for the command line or paper",
  noTextForm: "A {shape} maze has no text form. Save it as SVG, PDF, PNG or a Bearings file.",
  tooLargeForText: "This maze is too large to show as text. Save it as a text picture.",
  textFailed: "The text could not be drawn",
  asText: "The maze as text",
  characters: "Characters",
  solution: "Solution",
  copyLink: "Copy link",
  copyCode: "Copy code",
  copyText: "Copy text",
  copied: "Copied",
  pressKeys: "Press Ctrl+C",
});
