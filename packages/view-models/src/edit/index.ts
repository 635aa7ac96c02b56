export type { Drawing } from "./drawing.ts";
export { EditSession, type Stroke } from "./session.ts";
