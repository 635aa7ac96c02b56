export type { Drawing } from "./drawing.ts";
export { doorBrush, keyBrush, signBrush, stairsBrush } from "./key-edits.ts";
export { EditSession, type Stroke } from "./session.ts";
