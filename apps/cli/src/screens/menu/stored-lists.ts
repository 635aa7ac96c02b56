import { formatClock } from "@bearings/core/internal/game";
import { count } from "@bearings/core/internal/run";
import { itemOf } from "../../store/shelf.ts";
import { byRank, labelOfSave, tableOf, type Win } from "../../store/store.ts";
import { checkPlayable } from "../play/course.ts";
import { Keeper } from "../play/keeper.ts";
import { PlayScreen } from "../play/play-screen.ts";
import { replayOf } from "../play/replay-of.ts";
import type { Host } from "../screen.ts";
import { type Item, type List, ListScreen } from "./list-screen.tsx";

const TABLE_LENGTH = 10;

const unreadable = (problem: string): Item => ({ label: "Cannot be read", notice: { text: problem, isProblem: true } });

const describeWin = ({ points, stars, time, moves, date }: Win): string =>
  `${String(points).padStart(4)} points ${"*".repeat(stars).padEnd(3)} ${formatClock(time).padStart(7)} ${count(moves, "move").padStart(10)}  ${date.slice(0, 10)}`;

function openSave(host: Host, saveId: string): void {
  const save = itemOf(host.store.saves.read(saveId));
  checkPlayable(save.game);
  host.open(new PlayScreen(host, save, new Keeper(host, { saveId })));
}

function openReplay(host: Host, id: string, title?: string): void {
  host.open(replayOf(host, itemOf(host.store.replays.read(id)), { title }));
}

export function continueList(host: Host): List {
  const { saves } = host.store;
  return {
    title: "Continue",
    empty: "No saved games. Leaving a game saves it.",
    items: (): Item[] =>
      saves
        .list((id) => saves.readAs(id, labelOfSave))
        .map(({ id, item, problem }) => {
          if (item === undefined) return unreadable(problem);
          return {
            label: item.title,
            value: `${count(item.moves, "move").padStart(10)}  ${formatClock(item.time)}`,
            notice: { text: item.code ?? "" },
            open: () => openSave(host, id),
            remove: () => saves.remove(id),
          };
        }),
  };
}

/** Each is read only when it is opened, since it holds a whole maze. */
export function replayList(host: Host): List {
  const { replays, scores } = host.store;
  return {
    title: "Replays",
    empty: "No replays yet. Each win leaves one.",
    items: (): Item[] =>
      replays
        .list((id) => ({ id, item: scores.read(id).item }))
        .map(({ id, item: win, problem }) => {
          if (problem !== undefined) return unreadable(problem);
          return {
            label: win ? tableOf(win) : id,
            value: win && describeWin(win),
            notice: { text: `To share it: ${replays.pathOf(id)}`, isLong: true },
            open: () => openReplay(host, id, win?.title),
            remove: () => replays.remove(id),
          };
        }),
  };
}

export function scoreList(host: Host): List {
  const ranked = (): { id: string; win: Win }[] =>
    host.store.scores
      .readAll()
      .flatMap(({ id, item }) => (item ? { id, win: item } : []))
      .sort((a, b) => byRank(a.win, b.win));
  const tableFor = (table: string): List => ({
    title: `Best scores: ${table}`,
    items: (): Item[] =>
      ranked()
        .filter(({ win }) => tableOf(win) === table)
        .slice(0, TABLE_LENGTH)
        .map(({ id, win }, index) => ({
          label: `No. ${index + 1}`,
          value: describeWin(win),
          open: () => openReplay(host, id, win.title),
        })),
  });
  return {
    title: "Best scores",
    empty: "No scores yet. Win a game to set one.",
    items(): Item[] {
      const entries = host.store.scores.readAll();
      const worstFirst = entries
        .flatMap(({ item }) => item ?? [])
        .sort(byRank)
        .reverse();
      const bests = [...new Map(worstFirst.map((win) => [tableOf(win), win])).values()];
      return [
        ...bests
          .sort((a, b) => tableOf(a).localeCompare(tableOf(b), "en", { numeric: true }))
          .map((win) => ({
            label: tableOf(win),
            value: describeWin(win),
            open: () => host.open(new ListScreen(host, tableFor(tableOf(win)))),
          })),
        ...entries.flatMap(({ problem }) => (problem === undefined ? [] : unreadable(problem))),
      ];
    },
  };
}
