import { readdirSync, readFileSync } from "node:fs";

export const pages = [
  "README.md",
  "README.zh.md",
  "packages/core/README.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

export const blocksOf = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code], index) => ({
      name: `${path} ${index + 1}`,
      code,
    })),
  );
