import type { PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import {
  codeFor,
  type Findings,
  inspect as inspectMap,
  type SandboxSettings,
  Walk,
  type WalkFrame,
} from "@bearings/view-models/sandbox";

/**
 * The page's answer to a frame: the map if it has been edited since the last answer, or else whether the walk is over.
 */
export type Reply = PackedMaze | "unchanged" | "over";

export const inspect = (packed: PackedMaze, settings: SandboxSettings): Findings =>
  inspectMap(unpackTrusted(packed), settings);

export const sandboxCode = (packed: PackedMaze, settings: SandboxSettings): string =>
  codeFor(unpackTrusted(packed), settings);

/** Plans a step whenever the page has taken the one before. */
export async function walk(
  packed: PackedMaze,
  settings: SandboxSettings,
  show: (frame: WalkFrame) => Promise<Reply>,
): Promise<void> {
  const crowd = new Walk(unpackTrusted(packed), settings);
  for (let reply = await show(crowd.frame); reply !== "over"; reply = await show(crowd.frame)) {
    crowd.step(reply === "unchanged" ? undefined : unpackTrusted(reply));
  }
}
