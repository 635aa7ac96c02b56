import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["bearings-source", "node", "import", "default"] } },
  test: {
    include: ["apps/cli/e2e/*.e2e.ts"],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    env: { BEARINGS_OWN_PROCESSES: "1" },
  },
});
