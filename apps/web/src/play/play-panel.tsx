import type { GenerateOptions } from "@bearings/core";
import { dailyOptions, type Game, LEVELS } from "@bearings/core/internal/game";
import { recipeFor } from "@bearings/core/internal/generate";
import { wordSize } from "@bearings/messages/facts/game";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import { dateOf, type GameSession } from "@bearings/view-models/game";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { playNew, playState } from "./games.ts";
import { BestScores, SavedGames } from "./stored-games.tsx";

function playDaily(): void {
  const options: GenerateOptions = dailyOptions(dateOf(new Date()));
  playNew(recipeFor(options), options.seed);
}

export default function PlayPanel(): ReactNode {
  const { session, replay } = useStore(playState);
  const [list, setList] = useState<"saves" | "scores">();
  const close = (): void => setList(undefined);
  return (
    <section className="panel">
      <h2>{playText.game()}</h2>
      <div className="levels">
        {LEVELS.map((level, index) => (
          <Button key={wordSize(level)} onClick={() => playNew(recipeFor(level))}>
            {gameText.level({ level: index + 1 })}
          </Button>
        ))}
      </div>
      <Button onClick={playDaily}>{gameText.mazeOfTheDay()}</Button>
      <div className="fields">
        <Button onClick={() => setList("saves")}>{playText.savedGames()}</Button>
        <Button onClick={() => setList("scores")}>{gameText.bestScores()}</Button>
      </div>
      {session && <Fog session={session} replay={replay} />}
      {list === "saves" && <SavedGames onClose={close} />}
      {list === "scores" && <BestScores onClose={close} />}
    </section>
  );
}

/** It shows the fog of the game on screen. That of a replay cannot be changed. */
function Fog({ session, replay }: { session: GameSession; replay: Game | undefined }): ReactNode {
  const hasFog = useSyncExternalStore(session.subscribe, () => session.game.hasFog);
  return (
    <Checkbox
      label={gameText.fog()}
      hint={playText.fogHint()}
      value={replay?.hasFog ?? hasFog}
      isDisabled={replay !== undefined}
      onChange={(next) => session.setFog(next)}
    />
  );
}
