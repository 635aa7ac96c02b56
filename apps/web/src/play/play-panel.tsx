import type { GenerateOptions } from "@bearings/core";
import { dailyOptions, LEVEL_SIDES } from "@bearings/core/internal/game";
import { recipeFor } from "@bearings/core/internal/generate";
import type { ReactNode } from "react";
import type { Shown } from "../state/current.ts";
import { changeSettings } from "../state/playground.ts";
import { randomSeed } from "../state/settings.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { isFoggy, setFog } from "./sitting.ts";

const playOn = (options: GenerateOptions): void => changeSettings({ ...recipeFor(options), difficulty: undefined });

export default function PlayPanel({ maze }: Shown): ReactNode {
  return (
    <section className="panel">
      <h2>Game</h2>
      <div className="fields">
        {LEVEL_SIDES.map((width, index) => (
          <Button key={width} onClick={() => playOn({ width, seed: randomSeed() })}>
            Level {index + 1}
          </Button>
        ))}
      </div>
      <Button onClick={() => playOn(dailyOptions(new Date().toISOString().slice(0, 10)))}>Maze of the day</Button>
      <Checkbox
        label="Fog"
        hint="See only where you have been. Changing it restarts the game."
        value={useStore(isFoggy)}
        onChange={(hasFog) => setFog(maze, hasFog)}
      />
    </section>
  );
}
