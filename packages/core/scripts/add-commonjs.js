import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/**
 * Writes dist/commonjs for a built package: its declarations again, now marked as CommonJS, and for each entry that has a
 * `require` condition a file that requires the ES module. A second build would not do, as a maze is known only to the
 * copy of core that made it.
 * @param {string} root the package's folder
 */
export function addCommonJs(root) {
  const [dist, commonJs] = [join(root, "dist"), join(root, "dist/commonjs")];
  rmSync(commonJs, { recursive: true, force: true });
  const declarations = readdirSync(dist, { recursive: true }).filter((path) => path.endsWith(".d.ts"));
  mkdirSync(commonJs);
  for (const path of declarations) cpSync(join(dist, path), join(commonJs, path));
  writeFileSync(join(commonJs, "package.json"), JSON.stringify({ type: "commonjs", sideEffects: false }));

  const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const entry of Object.values(exports).filter((conditions) => conditions.require !== undefined)) {
    const path = relative(dirname(entry.require.default), entry.default).replaceAll("\\", "/");
    writeFileSync(join(root, entry.require.default), `module.exports = require("${path}");\n`);
  }
}
