import type { Maze, Tiling } from "@bearings/core";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import {
  readSettings,
  retiled,
  type SandboxSettings,
  type SceneName,
  sceneOf,
  settingsOn,
  writeSettings,
} from "@bearings/view-models/sandbox";
import { useMemo } from "react";
import { type View, view } from "../state/current.ts";
import { dismissAll, reportFailure } from "../state/notices.ts";
import { chooseView, loadMaze } from "../state/playground.ts";
import { Store, useStore } from "../state/store.ts";

/** Rises whenever the crowd should start again, though nothing else has changed. */
export const releases = new Store(0);

const viewOf = (map: Maze, settings: SandboxSettings): Partial<View> => ({
  sandbox: writeSettings(map, settings),
  diagonals: settings.diagonals,
});

/** The settings in the address, as far as they suit a map. */
export function useSettings(map: Maze): SandboxSettings {
  const { sandbox, diagonals } = useStore(view);
  return useMemo(() => settingsOn(map, readSettings(map, sandbox, diagonals)), [map, sandbox, diagonals]);
}

export function changeSandbox(map: Maze, change: Partial<SandboxSettings>): void {
  const { sandbox, diagonals } = view.value;
  chooseView(viewOf(map, { ...readSettings(map, sandbox, diagonals), ...change }));
}

function showMap(make: () => Maze): void {
  dismissAll();
  loadMaze(progressText.generating(), async () => ({ maze: make(), provenance: "edited" })).catch((error) =>
    reportFailure(pageText.mazeFailed(), error),
  );
}

export function showScene(name: SceneName): void {
  showMap(() => {
    const { map, settings } = sceneOf(name);
    view.set({ ...view.value, ...viewOf(map, settings) });
    return map;
  });
}

export const showTiling = (map: Maze, tiling: Tiling): void => showMap(() => retiled(map, tiling));
