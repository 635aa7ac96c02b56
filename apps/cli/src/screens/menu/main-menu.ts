import { gameText } from "@bearings/messages/game";
import { menuText } from "@bearings/messages/menu";
import { screenText } from "@bearings/messages/screens";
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
    closing: screenText.quit(),
    items: (): Item[] => [
      entry(menuText.play(), menuText.playAbout(), playList),
      entry(menuText.continue(), menuText.continueAbout(), continueList),
      entry(menuText.watch(), menuText.watchAbout(), watchList),
      entry(menuText.race(), menuText.raceAbout(), raceList),
      entry(menuText.replays(), menuText.replaysAbout(), replayList),
      entry(gameText.bestScores(), menuText.scoresAbout(), scoreList),
    ],
  });
}
