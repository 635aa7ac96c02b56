import { defaultExclude, defineConfig } from "vitest/config";

/** These tests replace modules or globals. */
const ISOLATED = ["apps/web/{src,test}/**/*.test.{ts,tsx}", "apps/cli/src/screens/**/*.test.{ts,tsx}"];

export default defineConfig({
  // Workspace packages resolve to their sources, so the tests need no build.
  ssr: { resolve: { conditions: ["bearings-source", "node", "import", "default"] } },
  test: {
    setupFiles: ["test/seed-properties.ts", "test/word-refusals.ts"],
    // Vitest would keep a core for itself, and needs little of it.
    maxWorkers: "100%",
    // The property tests make much short-lived garbage, and a larger nursery collects it less often.
    execArgv: ["--max-semi-space-size=128", "--min-semi-space-size=64"],
    restoreMocks: true,
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      // The others share the code that is loaded and compiled.
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{packages,apps}/*/{src,test}/**/*.test.{ts,tsx}", "test/*.test.ts"],
          exclude: [...defaultExclude, ...ISOLATED],
          isolate: false,
        },
      },
    ],
  },
});
