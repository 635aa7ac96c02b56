import type { Maze, Tiling } from "@bearings/core";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import {
  readChoices,
  retiled,
  type SandboxChoices,
  type SandboxSettings,
  SandboxTools,
  type SceneName,
  sceneOf,
  settingsOn,
  writeChoices,
} from "@bearings/view-models/sandbox";
import { useMemo } from "react";
import { rules, view } from "../state/current.ts";
import { drawings } from "../state/drawings.ts";
import { dismissAll, reportFailure } from "../state/notices.ts";
import { type Arrival, chooseView, loadMaze } from "../state/playground.ts";
import { Store, useStore } from "../state/store.ts";

export const tools = new SandboxTools(drawings);

/** Rises whenever the crowd should start again, though nothing else has changed. */
export const releases = new Store(0);

/** The sandbox's choices and the map's own rules, as far as they suit that map. */
export function useSettings(map: Maze): SandboxSettings {
  const { sandbox } = useStore(view);
  const own = useStore(rules);
  return useMemo(() => settingsOn(map, { ...readChoices(sandbox), ...own }), [map, sandbox, own]);
}

export function changeSandbox(change: Partial<SandboxChoices>): void {
  chooseView({ sandbox: writeChoices({ ...readChoices(view.value.sandbox), ...change }) });
}

function showMap(make: () => Arrival): void {
  dismissAll();
  loadMaze(progressText.generating(), async () => ({ ...make(), provenance: "edited" })).catch((error) =>
    reportFailure(pageText.mazeFailed(), error),
  );
}

export function showScene(name: SceneName): void {
  showMap(() => {
    const scene = sceneOf(name);
    return { maze: scene.map, rules: scene.rules, view: { sandbox: writeChoices(scene.choices) } };
  });
}

export function showTiling(map: Maze, tiling: Tiling): void {
  showMap(() => ({ maze: retiled(map, tiling), rules: rules.value }));
}
