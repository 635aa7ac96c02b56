import { join } from "node:path";
import { build } from "esbuild";
import { jobs } from "../src/worker/jobs.ts";

/*
 * Runs the playground's own state modules without a browser. They keep their state in module variables, so they are
 * bundled once, and the bundle is run again for each load of a page. Only the browser and the pool of workers are fakes.
 */
const MODULES = [
  ...["activity", "address", "current", "drawings", "language", "notices", "playground"].map(
    (name) => `state/${name}.ts`,
  ),
  ...["files/dialogs.ts", "files/open.ts", "sandbox/state.ts"],
];

const { outputFiles, metafile } = await build({
  stdin: {
    contents: MODULES.map((path) => `export * from "./${path}";`).join("\n"),
    resolveDir: join(import.meta.dirname, "../src"),
  },
  external: ["*/pool.ts"],
  packages: "external",
  supported: { "dynamic-import": false },
  ...{ bundle: true, format: "cjs", write: false, metafile: true },
});
const names = Object.values(metafile.outputs)[0].imports.map(({ path }) => path);
const packages = new Map();
for (const name of names) if (!name.endsWith("/pool.ts")) packages.set(name, await import(name));

const GLOBALS = ["history", "location", "window", "document", "navigator", "innerWidth", "innerHeight", "setTimeout"];
const runPage = new Function("module", "require", `{ ${GLOBALS} }`, outputFiles[0].text);

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** One tab of a browser. Tabs that are given the same `storage` are tabs of the same browser. */
export class Tab {
  entries = [{ hash: "", state: null }];
  index = 0;
  /** What the page's modules export. */
  page;
  /** While this is set, no job in a worker ends, unless it is cancelled. */
  isSlow = false;
  #storage;
  #jobCount = 0;

  constructor(storage) {
    this.#storage = storage;
  }

  get entry() {
    return this.entries[this.index];
  }

  /** Loads the page afresh, as `main.tsx` starts it. */
  async load() {
    const pool = { inWorker: (signal, job) => this.#inWorker(signal, job), listener: (_, hear) => hear };
    const module = { exports: {} };
    runPage(module, (name) => packages.get(name) ?? pool, this.#browser());
    this.page = module.exports;
    await this.page.showLanguage(this.page.preferredLanguage());
    void this.page.followAddress();
  }

  /** Follows a link to the same page, which loads nothing again. */
  follow(hash) {
    if (hash !== this.entry.hash) this.#push({ hash, state: null });
    void this.page.followAddress();
  }

  /** Back is -1, and Forward is 1. Returns whether there was such an entry. */
  go(steps) {
    if (this.entries[this.index + steps] === undefined) return false;
    this.index += steps;
    void this.page.followAddress();
    return true;
  }

  /** Resolves when the page has nothing more to do. */
  async settle() {
    for (let quiet = 0; quiet < 3; quiet = this.#jobCount + this.page.activities.value.length === 0 ? quiet + 1 : 0) {
      await nextTurn();
    }
  }

  #push(entry) {
    this.entries.splice(++this.index, Infinity, entry);
  }

  #browser() {
    const tab = this;
    const storage = this.#storage;
    return {
      history: {
        get state() {
          return tab.entry.state;
        },
        pushState: (state, _, hash) => this.#push({ hash, state: structuredClone(state) }),
        replaceState: (state, _, hash = this.entry.hash) =>
          Object.assign(this.entry, { hash, state: structuredClone(state) }),
      },
      location: {
        search: "",
        get hash() {
          return tab.entry.hash;
        },
      },
      window: { localStorage: { getItem: (key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) } },
      document: { documentElement: {} },
      navigator: { languages: ["en"] },
      ...{ innerWidth: 400, innerHeight: 800, setTimeout: () => {} },
    };
  }

  async #inWorker(signal, job) {
    this.#jobCount++;
    try {
      do await nextTurn();
      while (this.isSlow && !signal.aborted);
      signal.throwIfAborted();
      const result = await job(jobs);
      signal.throwIfAborted();
      return result;
    } finally {
      this.#jobCount--;
    }
  }
}
