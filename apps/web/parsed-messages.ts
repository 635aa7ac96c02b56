import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createServer, normalizePath, type Plugin } from "vite";

const SOURCES = normalizePath(join(import.meta.dirname, "../../packages/messages/src"));
const PARSER = "@formatjs/icu-messageformat-parser";

type Patterns = Readonly<Record<string, string>>;

/** The source of each catalogue's module, by its path, with the patterns already parsed. */
async function parsedModules(): Promise<Map<string, string>> {
  const server = await createServer({
    configFile: false,
    root: SOURCES,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { resolve: { conditions: ["bearings-source"] } },
  });
  const run = (path: string) => server.ssrLoadModule(`${SOURCES}/${path}`);
  try {
    const [{ englishPatterns }, { parsePattern }] = [await run("catalogue.ts"), await run("format.ts")];
    const parsed = (patterns: Patterns): string => {
      const entries = Object.entries(patterns).map(([key, text]) => [
        key,
        text.includes("{") ? parsePattern(text) : text,
      ]);
      return JSON.stringify(Object.fromEntries(entries));
    };
    const chinese = Object.entries(await run("zh/index.ts")).map(
      ([name, patterns]) => `export const ${name} = ${parsed(patterns)};`,
    );
    const modules = new Map([[`${SOURCES}/zh/index.ts`, chinese.join("\n")]]);
    for (const file of readdirSync(`${SOURCES}/en`)) {
      const english = Object.keys(await run(`en/${file}`)).map(
        (name) => `export const ${name} = catalogue("${name}", ${parsed(englishPatterns.get(name))});`,
      );
      modules.set(`${SOURCES}/en/${file}`, ['import { catalogue } from "../catalogue.ts";', ...english].join("\n"));
    }
    return modules;
  } finally {
    await server.close();
  }
}

/** Parses the messages' patterns while building, so that the first load can do without FormatJS's parser. */
export function parsedMessages(): Plugin {
  let modules = new Map<string, string>();
  return {
    name: "parsed-messages",
    apply: "build",
    enforce: "pre",
    config: () => ({
      resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
    }),
    async buildStart() {
      modules = await parsedModules();
    },
    load: (id) => modules.get(id),
  };
}
