import { basename, extname, relative } from "node:path";
import { filesIn, textOf } from "./files-in.ts";
import { codeOf } from "./java-names.ts";
import { C, CPP, JAVA, LANGUAGES, type Language, languageOf } from "./languages.ts";

export interface Sources {
  readonly language: Language;
  /** The source files. The one that holds the main program is first. */
  readonly files: readonly string[];
}

interface Source {
  readonly file: string;
  readonly text: string;
  readonly isTest: boolean;
  readonly hasMain: boolean;
}

const stemOf = (file: string): string => basename(file, extname(file));

/**
 * The files to build, from a file or a folder. A folder may also hold tests and demonstrations, each with its own
 * `main`.
 */
export function sourcesIn(path: string): Sources | undefined {
  const all = filesIn(path);
  const language = LANGUAGES.find((each) => all.some((file) => languageOf(file) === each));
  if (language === undefined) return undefined;
  const files = all.filter((file) => languageOf(file) === language || (language === CPP && languageOf(file) === C));
  if (files.length === 1) return { language, files };

  const sources = files.map((file): Source => {
    const text = textOf(file);
    const isTest = /(^|[\W_])tests?([\W_]|$)|[a-z]Tests?\./.test(relative(path, file).replace(/^Test/, "test_"));
    return { file, text, isTest, hasMain: language.isScript || /\bmain\s*\(/.test(codeOf(text)) };
  });
  const isUsed = ({ file }: Source): boolean =>
    sources.some((other) => other.file !== file && !other.isTest && uses(other.text, file, language));
  const doubts = (source: Source): boolean[] => [
    !source.hasMain,
    source.isTest,
    !/^(main|__main__|index)$/i.test(stemOf(source.file)),
    isUsed(source),
    !/scanf|cin\b|getline|argv|System\.in|args\[|input\(|stdin/.test(source.text),
  ];
  const ranks = new Map(sources.map((source) => [source, doubts(source).map(Number).join("")]));
  const [main, ...others] = sources.sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
  // Java finds by itself any class that is left out here and is needed after all.
  const isPart = (source: Source): boolean => (language === JAVA ? !source.isTest : !source.hasMain && !isUsed(source));
  return { language, files: [main, ...others.filter(isPart)].map(({ file }) => file) };
}

/** Whether a text includes a file of C, imports a script, or names a class of Java. */
function uses(text: string, file: string, language: Language): boolean {
  if (language === JAVA) return codeOf(text).split(/\W+/).includes(stemOf(file));
  const imports = text.match(/(?:#\s*include|\b(?:import|from|require)\b).*/g)?.join(" ") ?? "";
  return language.isScript
    ? imports.split(/[^\w-]+/).includes(stemOf(file))
    : imports.split(/["<>/]/).includes(basename(file));
}
