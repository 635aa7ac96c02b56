// For Node without a bundler.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

export function loadFontFiles() {
  const { resolve } = createRequire(import.meta.url);
  return Promise.all(
    ["DejaVuSans-Bold", "DejaVuSans"].map((name) => readFile(resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`))),
  );
}
