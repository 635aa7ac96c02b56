export { outlineLine } from "./outline-line.ts";
export { Typesetter } from "./typesetter.ts";
