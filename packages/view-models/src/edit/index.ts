export type { Drawing } from "./drawing.ts";
export { doorBrush, keyBrush, signBrush, stairsBrush } from "./key-edits.ts";
export { type MapRules, readRules, type StoredRules, USUAL_RULES, withoutRules, writeRules } from "./rules.ts";
export { EditSession, type Stroke } from "./session.ts";
