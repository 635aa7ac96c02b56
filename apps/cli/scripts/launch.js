// `pnpm cli`: runs the command from the checkout, with no separate build step.
import { pathToFileURL } from "node:url";
import { freshBundle } from "./fresh-bundle.js";

// pnpm runs scripts in the repository's root, but paths on the command line are relative to where it was typed.
if (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(await freshBundle()).href);
