import { catalogue } from "../catalogue.ts";

/** The playground's Open dialog. */
export const openDialogText = catalogue("openDialogText", {
  title: "Open a maze or a recording",
  failed: "{name} could not be read",
  choose: "Choose a file…",
  kinds:
    "Text pictures, matrices, contest files, images, Tiled and LDtk levels, and Bearings' own files. You can also drop or paste one anywhere on the page.",
  type: "Or type a code, a link or a maze",
  openText: "Open the text",
  how: "How to read it",
  howNamed: "How to read {name}",
  again: "Read {name} again",
  follow: "Use {advice}",
  automatic: "Automatic",
  none: "None",
  costs: "The numbers are costs, and 0 is a wall",
  contest: "A contest or course file",
  surveyFailed: "The level's layers could not be listed",
  chooseLevel: "Choose one",
  everyLayer: "Every layer",
  counted: "{name} ({count, number})",
  wallIds: "Tile ids that are walls",
  emptyPlace: "0 (empty)",
  addFiles: "Add its tilesets or level files…",
});
