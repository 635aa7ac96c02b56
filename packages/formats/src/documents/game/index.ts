export { type BrowserGame, fromBrowserGameDocument, openBrowserGame, toBrowserGameDocument } from "./browser-game.ts";
export { fromSaveDocument, labelOfSaveDocument, type SaveLabel, toSaveDocument } from "./save-document.ts";
export { fromScoreDocument, toScoreDocument } from "./score-document.ts";
