import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** The font arrives through a style sheet, so no module leads to it. */
const FONT = join(import.meta.dirname, "node_modules/@fontsource-variable/inter");
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** Writes licenses.txt for every package in the site. Vite's `build.license` leaves out fonts. */
export function licenses(): Plugin {
  const folders = new Set([FONT]);
  return {
    name: "licenses",
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id)?.[0];
        if (folder !== undefined) folders.add(folder);
      }
    },
    generateBundle() {
      const own = `# Bearings\n\n${readFileSync(join(import.meta.dirname, "../../LICENSE"), "utf8")}`;
      const source = [own, ...[...folders].map(noticeOf).sort()].join("\n\n");
      // The byte-order mark tells a browser the encoding, which static hosts often do not.
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: `\uFEFF${source}` });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [`# ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}
