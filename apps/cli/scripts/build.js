import { fileURLToPath } from "node:url";
import { bundleForRelease } from "./bundle.js";

await bundleForRelease(fileURLToPath(new URL("../dist", import.meta.url)));
