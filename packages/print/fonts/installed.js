// For Node without a bundler.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const load = (path) => readFile(createRequire(import.meta.url).resolve(path));

export function loadFontFiles() {
  return Promise.all(["DejaVuSans-Bold", "DejaVuSans"].map((name) => load(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

export function loadChineseFontFile() {
  return load("@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-500-normal.woff");
}
