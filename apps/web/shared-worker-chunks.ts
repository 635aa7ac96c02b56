import type { Plugin } from "vite";

const QUERY = "?worker&url";
const PRELOAD_HELPER = "vite/preload-helper";

type ImportsOf = (id: string) => readonly string[];

/** Some modules and all that they import. */
function closureOf(entries: Iterable<string>, importsOf: ImportsOf): Set<string> {
  const found = new Set(entries);
  for (const id of found) for (const imported of importsOf(id)) found.add(imported);
  return found;
}

/**
 * Builds a worker as one more entry of the page's own build. Vite would build it apart, with a second copy of whatever
 * both use, which here is most of the engine.
 */
export function sharedWorkerChunks(): Plugin {
  const workers = new Set<string>();
  let engine = new Set<string>();
  /** For a module of the first load. Nothing that a worker may import can share a file with the page's own code. */
  const chunkOf = (id: string): string | null =>
    workers.has(id) ? null : engine.has(id) || id.includes(PRELOAD_HELPER) ? "engine" : "page";
  return {
    name: "shared-worker-chunks",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        // Preloading the parts of a dynamic import takes a document, which a worker does not have.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (_, parts, { hostType }) => (hostType === "html" ? parts : []),
        },
        // Left alone, the first load falls into thirty files, each of which compresses badly.
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: chunkOf, debugName: "first load", tags: ["$initial"], includeDependenciesRecursively: false },
              ],
            },
          },
        },
      },
    }),
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return null;
      const worker = await this.resolve(source.slice(0, -QUERY.length), importer);
      return worker && `\0worker-url:${worker.id}.js`;
    },
    load(id) {
      const [, path] = /^\0worker-url:(.*)\.js$/.exec(id) ?? [];
      if (path === undefined) return null;
      workers.add(path);
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: path })};`;
    },
    buildEnd() {
      engine = closureOf(workers, (id) => {
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
        return [...importedIds, ...dynamicallyImportedIds];
      });
    },
    // The helper reports a failed import to `window`, which in a worker would hide the cause behind another error.
    transform: (code, id) => (id.includes(PRELOAD_HELPER) ? code.replaceAll("window.", "globalThis.") : null),
  };
}
