export { codeFor } from "./code.ts";
export { type Findings, inspect, NO_MARK } from "./inspect.ts";
export { CrowdPlayer } from "./player.ts";
export { SCENE_NAMES, type SceneName, sceneOf } from "./scenes.ts";
export {
  OVERLAYS,
  type Overlay,
  obstacleToSandbox,
  readSettings,
  SANDBOX_SIDE,
  type SandboxSettings,
  settingsOn,
  writeSettings,
} from "./settings.ts";
export { retiled } from "./tilings.ts";
export { type Doors, SandboxTools, TOOLS, type Tool } from "./tools.ts";
export { Walk, type WalkFrame } from "./walk.ts";
