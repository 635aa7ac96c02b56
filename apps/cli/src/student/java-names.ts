import { copyFileSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { filesIn, textOf } from "./files-in.ts";

/**
 * Copies a file if needed, because javac wants a public class in a file of the same name, but students hand in
 * alice.java and bob.java.
 */
export function namedForItsClass(file: string, folder: string): string {
  const name = /^\s*public\s+(?:final\s+|abstract\s+)?class\s+(\w+)/m.exec(topLevelOf(textOf(file)))?.[1];
  if (name === undefined || basename(file) === `${name}.java`) return file;
  const copy = join(folder, `${name}.java`);
  copyFileSync(file, copy);
  return copy;
}

/** C, C++ or Java without its comments and literals. */
export const codeOf = (source: string): string =>
  source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, "");

/** Java without whatever is inside braces. */
function topLevelOf(source: string): string {
  let text = codeOf(source).replaceAll(";", "\n");
  for (let before = ""; before !== text; ) [before, text] = [text, text.replace(/\{[^{}]*\}/g, "\n")];
  return text;
}

/**
 * Finds the class with a `main` method, which a class file lists by name and type. Main is preferred, and then the
 * class of the first source.
 */
export function mainClassIn(folder: string, files: readonly string[]): string {
  const hasMain = (file: string): boolean => {
    const bytes = readFileSync(file);
    return bytes.includes("\0\x04main") && bytes.includes("([Ljava/lang/String;)V");
  };
  const mains = filesIn(folder).filter((file) => file.endsWith(".class") && hasMain(file));
  const named = (name: string): string | undefined => mains.find((file) => basename(file, ".class") === name);
  const main = named("Main") ?? named(basename(files[0], ".java")) ?? mains[0];
  return main === undefined ? "Main" : main.slice(folder.length + 1, -".class".length).replaceAll(sep, ".");
}
