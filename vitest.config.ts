import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their sources, so the tests need no build.
  ssr: { resolve: { conditions: ["bearings-source", "node", "import", "default"] } },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    setupFiles: ["test/seed-properties.ts", "test/word-refusals.ts"],
    // Much of the time is spent waiting for child processes, so no core is kept for the reporter.
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
});
