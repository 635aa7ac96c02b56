import { type Category, formatClock, type Win } from "@bearings/core/internal/game";
import { labelOfSaveDocument } from "@bearings/formats";
import { wordCategory, wordDay, wordTable } from "@bearings/messages/facts/game";
import { gameText } from "@bearings/messages/game";
import { menuText } from "@bearings/messages/menu";
import { type ScoreTable, scoreTables } from "@bearings/view-models/game";
import { itemOf } from "../../store/item-folder.ts";
import { padStart } from "../../terminal/columns.ts";
import { checkPlayable } from "../play/courses.ts";
import { playScreen } from "../play/play-screen.ts";
import { replayOf } from "../play/replay-of.ts";
import type { Host } from "../screen.ts";
import { type Item, type List, ListScreen } from "./list-screen.tsx";

const TABLE_LENGTH = 10;

const unreadable = (problem: string): Item => ({
  label: menuText.unreadable(),
  notice: { text: problem, isProblem: true },
});

const movesColumn = (count: number): string => padStart(gameText.moves({ count }), 10);

function describeWin({ points, stars, time, moves, date }: Win): string {
  const score = `${padStart(gameText.points({ count: points }), 12)} ${"*".repeat(stars).padEnd(3)}`;
  return `${score} ${formatClock(time).padStart(7)} ${movesColumn(moves)}  ${wordDay(date)}`;
}

function openSave(host: Host, id: string): void {
  const save = itemOf(host.data.saves.read(id));
  checkPlayable(save.game.maze);
  host.open(playScreen(host, save, { storedAs: id }));
}

function openReplay(host: Host, id: string, category?: Category): void {
  host.open(replayOf(host, itemOf(host.data.replays.read(id)), { category }));
}

export function continueList(host: Host): List {
  const { saves } = host.data;
  return {
    title: menuText.continue(),
    empty: menuText.noSaves(),
    items: (): Item[] =>
      saves
        .list((id) => saves.readAs(id, labelOfSaveDocument))
        .map(({ id, item, problem }) => {
          if (item === undefined) return unreadable(problem);
          return {
            label: wordCategory(item.category),
            value: `${movesColumn(item.moves)}  ${formatClock(item.time)}`,
            notice: { text: item.maze.code ?? "" },
            open: () => openSave(host, id),
            remove: () => saves.remove(id),
          };
        }),
  };
}

/** Each is read only when it is opened, since it holds a whole maze. */
export function replayList(host: Host): List {
  const { replays, wins } = host.data;
  return {
    title: menuText.replays(),
    empty: menuText.noReplays(),
    items: (): Item[] =>
      replays
        .list((id) => ({ id, item: wins.read(id).item }))
        .map(({ id, item: win, problem }) => {
          if (problem !== undefined) return unreadable(problem);
          return {
            label: win ? wordTable(win) : id,
            value: win && describeWin(win),
            notice: { text: menuText.share({ path: replays.pathOf(id) }), isLong: true },
            open: () => openReplay(host, id, win?.category),
            remove: () => replays.remove(id),
          };
        }),
  };
}

export function scoreList(host: Host): List {
  const listOf = (table: ScoreTable): List => ({
    title: menuText.scoresOf({ table: wordTable(table) }),
    items: (): Item[] =>
      table.wins.slice(0, TABLE_LENGTH).map(({ id, item: win }, index) => ({
        label: gameText.place({ place: index + 1 }),
        value: describeWin(win),
        open: () => openReplay(host, id, win.category),
      })),
  });
  return {
    title: gameText.bestScores(),
    empty: menuText.noScores(),
    items(): Item[] {
      const scores = host.archive.scores();
      return [
        ...scoreTables(scores).map((table) => ({
          label: wordTable(table),
          value: describeWin(table.wins[0].item),
          open: () => host.open(new ListScreen(host, listOf(table))),
        })),
        ...scores.flatMap(({ problem }) => (problem === undefined ? [] : unreadable(problem))),
      ];
    },
  };
}
