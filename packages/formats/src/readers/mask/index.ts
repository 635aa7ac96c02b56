export { readMask } from "./read-mask.ts";
