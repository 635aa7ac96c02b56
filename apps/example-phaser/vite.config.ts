import { defaultClientConditions, defineConfig } from "vite";

// In this repository, Bearings is read from its sources. A game that has installed it needs no configuration.
export default defineConfig({ resolve: { conditions: ["bearings-source", ...defaultClientConditions] } });
