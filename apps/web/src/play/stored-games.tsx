import { formatClock } from "@bearings/core/internal/game";
import { looksLikeCode } from "@bearings/core/internal/generate";
import { wordCategory, wordDay, wordTable } from "@bearings/messages/facts/game";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import { type ScoreTable, scoreTables, tableKey } from "@bearings/view-models/game";
import { type ReactNode, useState } from "react";
import { Dialog } from "../files/dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { archive, openStored, playState, storage } from "./games.ts";

interface Props {
  readonly onClose: () => void;
}

/** Every game that was begun and not won, the latest first. */
export function SavedGames({ onClose }: Props): ReactNode {
  const [saves, setSaves] = useState(() => {
    playState.value.session?.flush();
    return storage.games("save");
  });
  const remove = (id: string): void => {
    storage.remove("save", id);
    setSaves(saves.filter((save) => save.id !== id));
    archive.retry();
  };
  return (
    <Dialog title={playText.savedGames()} onClose={onClose}>
      {saves.length === 0 && <p>{playText.noSaves()}</p>}
      <ul className="stored-games">
        {saves.map(({ id, item, problem }) => {
          if (item === undefined) return <Unreadable key={id} problem={problem} />;
          const { category, game, name } = item;
          const resume = (): void => {
            onClose();
            openStored("save", id, item);
          };
          return (
            <li key={id}>
              <p className="summary">
                <b>{category && (game.hasFog ? wordTable({ category, fog: true }) : wordCategory(category))}</b>
                <span className="hint">
                  {playText.progress({ moves: game.moves.length, time: formatClock(game.time) })}
                </span>
                {looksLikeCode(name) && <code className="hint">{name}</code>}
              </p>
              <Button onClick={resume}>{playText.resume()}</Button>
              <Delete
                label={playText.deleteSave()}
                isIdle={id === playState.value.session?.current.storedAs}
                act={() => remove(id)}
              />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** A table for each kind of maze, with the one on screen first and open. */
export function BestScores({ onClose }: Props): ReactNode {
  const [scores] = useState(() => archive.scores());
  const [replays, setReplays] = useState(() => new Map(storage.games("replay").map(({ id, item }) => [id, item])));
  const { session } = playState.value;
  const currentKey = session && tableKey(session.table);
  const isCurrent = (table: ScoreTable): number => Number(tableKey(table) === currentKey);
  const tables = scoreTables(scores).sort((a, b) => isCurrent(b) - isCurrent(a));

  const replayButtons = (id: string): ReactNode => {
    const replay = replays.get(id);
    if (replay === undefined) return null;
    const watch = (): void => {
      onClose();
      openStored("replay", id, replay);
    };
    const remove = (): void => {
      storage.remove("replay", id);
      setReplays(new Map(replays).set(id, undefined));
      archive.retry();
    };
    return (
      <>
        <IconButton icon="play" label={playText.watchReplay()} onClick={watch} />
        <Delete label={playText.deleteReplay()} act={remove} />
      </>
    );
  };

  return (
    <Dialog title={gameText.bestScores()} onClose={onClose}>
      {scores.length === 0 && <p>{playText.noScores()}</p>}
      {tables.map((table, order) => (
        <details key={tableKey(table)} open={order === 0}>
          <summary>
            {wordTable(table)} <span className="hint">{gameText.best({ points: table.wins[0].item.points })}</span>
          </summary>
          <ol className="stored-games">
            {table.wins.map(({ id, item: { points, stars, moves, time, date } }, index) => (
              <li key={id}>
                <p className="summary">
                  <b>
                    {gameText.place({ place: index + 1 })} · {gameText.points({ count: points })}{" "}
                    <span className="stars" role="img" aria-label={playText.stars({ stars })}>
                      {"★".repeat(stars)}
                    </span>
                  </b>
                  <span className="hint">
                    {playText.progress({ moves, time: formatClock(time) })} · {wordDay(date)}
                  </span>
                </p>
                {replayButtons(id)}
              </li>
            ))}
          </ol>
        </details>
      ))}
      <ul className="stored-games">
        {scores.map(({ id, problem }) => problem && <Unreadable key={id} problem={problem} />)}
      </ul>
    </Dialog>
  );
}

function Unreadable({ problem }: { problem: string }): ReactNode {
  return <li className="problem">{playText.unreadable({ problem })}</li>;
}

/** Nothing brings a deleted game back, so it takes a second press. */
function Delete({ label, isIdle, act }: { label: string; isIdle?: boolean; act: () => void }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  if (!isAsked) return <IconButton icon="bin" label={label} isIdle={isIdle} onClick={() => setAsked(true)} />;
  return (
    <span className="confirm row">
      <Button onClick={act}>{playText.deleteForGood()}</Button>
      <IconButton icon="undo" label={playText.keep()} onClick={() => setAsked(false)} />
    </span>
  );
}
