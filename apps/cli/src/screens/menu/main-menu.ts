import type { Host, Screen } from "../screen.ts";
import { type Item, type List, ListScreen } from "./list-screen.tsx";
import { playList, raceList, watchList } from "./start-lists.ts";
import { continueList, replayList, scoreList } from "./stored-lists.ts";

const BANNER: readonly string[] = [
  " ()___()    ___               _                ",
  " ( o.o )   | _ ) ___ __ _ _ _(_)_ _  __ _ ___  ",
  "/(  u  )\\  | _ \\/ -_) _` | '_| | ' \\/ _` (_-<  ",
  " (_) (_)   |___/\\___\\__,_|_| |_|_||_\\__, /__/  ",
  "                                    |___/      ",
];

export function mainMenu(host: Host): Screen {
  const entry = (label: string, value: string, list: (host: Host) => List): Item => ({
    label,
    value,
    open: () => host.open(new ListScreen(host, list(host))),
  });
  return new ListScreen(host, {
    title: "Bearings",
    banner: BANNER,
    closing: "quit",
    items: (): Item[] => [
      entry("Play", "find the way out", playList),
      entry("Continue", "pick up a saved game", continueList),
      entry("Watch", "a maze carved and searched", watchList),
      entry("Race", "algorithms side by side", raceList),
      entry("Replays", "your wins, and their ghosts", replayList),
      entry("Best scores", "by level and kind of maze", scoreList),
    ],
  });
}
