import type { Maze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { codeText } from "@bearings/messages/code";
import { progressText } from "@bearings/messages/progress";
import type { CodeWords } from "@bearings/view-models/code";
import { proxy } from "comlink";
import { withProgressBar } from "../state/activity.ts";
import { type Shown, shown } from "../state/current.ts";
import { reportFailure } from "../state/notices.ts";
import { loadMaze } from "../state/playground.ts";
import { solvingFor } from "../state/solving.ts";
import { Store } from "../state/store.ts";
import type { CodeRequest, CodeResponse } from "../worker/code.ts";
import { inWorker, listener } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { Cage } from "./cage.ts";

/** On a larger maze, a learner's plain arrays would be too slow, and the steps too many to check at once. */
export const MOST_POSITIONS = 2 ** 16;

/** What the reader asked for by pressing a button. Nothing else ever starts code. */
export interface Order {
  readonly program: string;
  readonly source: string;
  readonly isRace: boolean;
}

export interface Ran extends Order, Omit<CodeResponse, "maze"> {
  /** The maze that was searched, or the solid one that was carved. */
  readonly maze: Maze;
  /** The maze on screen and the diagonal rule that it belongs to. When either changes, the order is run again. */
  readonly setting: Setting;
}

type Setting = readonly [Maze, string];

export const ran = new Store<Ran | undefined>(undefined);
export const anyRoute = new Store(false);

let running = new AbortController();

export const stopCode = (): void => running.abort();

function currentSetting(): Setting {
  const { maze } = shown.value as Shown;
  return [maze, solvingFor(maze).diagonals];
}

const wordsOf = (): CodeWords => ({
  name: codeText.yourCode(),
  noEntry: codeText.noEntry(),
  notCell: codeText.notCell({ value: "{}" }),
  notRoute: codeText.notRoute({ value: "{}" }),
  notNumber: codeText.notNumber({ value: "{}" }),
  circle: codeText.circle({ value: "{}" }),
  unexpected: codeText.unexpected({ value: "{}" }),
  endsEarly: codeText.endsEarly(),
  badSyntax: codeText.badSyntax({ value: "{}" }),
});

/** Runs code on the maze on screen. A test first tries the judge's cases, and shows the smallest that fails. */
export function runCode(order: Order, isTest: boolean = false): void {
  stopCode();
  running = new AbortController();
  const controller = running;
  const cage = new Cage(controller.signal, codeText.cageFailed());
  withProgressBar(
    isTest ? progressText.judging() : progressText.running({ name: codeText.yourCode() }),
    controller,
    async (report) => {
      const { signal } = controller;
      const { maze: given } = shown.value as Shown;
      const request: CodeRequest = {
        ...{ source: order.source, words: wordsOf(), maze: sendable(given) },
        diagonals: solvingFor(given).diagonals,
        test: isTest ? { anyRoute: anyRoute.value } : undefined,
      };
      const response = await inWorker(signal, (jobs) =>
        jobs.runCode(request, proxy(cage.run), listener(signal, report)),
      );
      const maze = response.maze ? unpackTrusted(response.maze) : given;
      if (response.maze && response.run.task === "solve") await showCase(maze);
      // A test's report stays while the same code is watched on the same maze.
      const isSame = ran.value?.source === order.source && ran.value.setting[0] === given;
      const test = response.test ?? (isSame ? ran.value?.test : undefined);
      ran.set({ ...order, ...response, test, maze, setting: currentSetting() });
    },
  )
    .catch((error) => reportFailure(codeText.runFailed(), error))
    .finally(() => cage.close());
}

/** The judge's cases have no diagonal moves. */
function showCase(maze: Maze): Promise<void> {
  return loadMaze(progressText.opening(), async () => {
    ran.set(undefined);
    return { maze, origin: codeText.failedCase() };
  });
}
