import { join } from "node:path";
import { addCommonJs } from "./add-commonjs.js";

addCommonJs(join(import.meta.dirname, ".."));
