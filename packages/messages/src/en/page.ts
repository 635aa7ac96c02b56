import { catalogue } from "../catalogue.ts";

/** The frame of the playground, and what all its parts share. */
export const pageText = catalogue("pageText", {
  title: "Bearings playground",
  mode: "Mode",
  learn: "Learn",
  race: "Race",
  edit: "Edit",
  play: "Play",
  open: "Open",
  save: "Save",
  print: "Print",
  share: "Share",
  lightTheme: "Light theme",
  darkTheme: "Dark theme",
  /** In the language that it leads to. */
  otherLanguage: "切换到中文",
  settings: "Settings",
  licences: "Licences",
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  failure: "{what}: {cause}",
  languageFailed: "The language could not be loaded",
  partFailed: "This part of the page failed, and a reload may bring it back",
  notWhole: "{name} must be a whole number, not {typed}",
  field: "“{label}”",
  noShare: "None",
});
