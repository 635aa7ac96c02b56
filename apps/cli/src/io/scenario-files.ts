import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Maze } from "@bearings/core";
import { type Scenario, textOfPoint } from "@bearings/formats";
import { scenarioText } from "@bearings/messages/scenario";
import { usage } from "./failure.ts";
import { nameOf } from "./files.ts";

/** The map that a scenario file names. The advice for one that is missing depends on the command. */
export function mapBeside(file: string, map: string, command: "scenario" | "crowd"): string {
  const path = join(dirname(file), map);
  if (existsSync(path)) return path;
  throw usage(scenarioText.missingMap({ file: nameOf(file), path, command }));
}

export function checkFit(path: string, { line, width, height, from, to }: Scenario, maze: Maze): void {
  const file = nameOf(path);
  if (width !== maze.width || height !== maze.height) {
    throw usage(
      scenarioText.otherSize({ file, line, size: `${width}x${height}`, actual: `${maze.width}x${maze.height}` }),
    );
  }
  const outside = [from, to].find(({ x, y }) => x >= width || y >= height);
  if (outside !== undefined) throw usage(scenarioText.outside({ file, line, point: textOfPoint(outside) }));
}
