import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // The built game then runs from any folder.
  base: "./",
  // Phaser alone is larger than Vite's usual limit.
  build: { chunkSizeWarningLimit: 2000 },
  // In this repository, Bearings is read from its sources. A game that has installed it needs no such setting.
  resolve: { conditions: ["bearings-source", ...defaultClientConditions] },
});
