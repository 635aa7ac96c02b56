import { defineConfig } from "vitest/config";

const testsIn = (folder: string): string => `${folder}/*/{src,test}/**/*.test.{ts,tsx}`;

export default defineConfig({
  // Workspace packages resolve to their sources, so the tests need no build.
  ssr: { resolve: { conditions: ["bearings-source", "node", "import", "default"] } },
  test: {
    setupFiles: ["test/seed-properties.ts", "test/word-refusals.ts"],
    // Vitest would keep a core for itself, and needs little of it.
    maxWorkers: "100%",
    restoreMocks: true,
    testTimeout: 60_000,
    projects: [
      // These replace no module, so they can share the code that is loaded and compiled.
      { extends: true, test: { name: "packages", include: [testsIn("packages"), "test/*.test.ts"], isolate: false } },
      { extends: true, test: { name: "apps", include: [testsIn("apps")] } },
    ],
  },
});
