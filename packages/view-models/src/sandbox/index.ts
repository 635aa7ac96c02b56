export { codeFor } from "./code.ts";
export { type Findings, inspect, NO_MARK } from "./inspect.ts";
export { CrowdPlayer } from "./player.ts";
export { SCENE_NAMES, type SceneName, sceneOf } from "./scenes.ts";
export {
  allowsFreeMovement,
  CROWD_SIZES,
  largestTwoWayCrowd,
  OVERLAYS,
  type Overlay,
  obstacleToSandbox,
  readChoices,
  SANDBOX_SIDE,
  type SandboxChoices,
  type SandboxSettings,
  settingsOn,
  sizeOnMap,
  writeChoices,
} from "./settings.ts";
export { hexagonsFor, retiled } from "./tilings.ts";
export { SandboxTools, TOOLS, type Tool } from "./tools.ts";
export { Walk, type WalkFrame } from "./walk.ts";
