import type { DiagonalRule, SolverName, Status } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import { boardOf, endsOf, NONE } from "@bearings/core/internal/maze";
import { currentLanguage, formatNumber, formatPercent } from "@bearings/messages";
import { briefFinding, wordProgramStep } from "@bearings/messages/facts/program";
import { SOLVER_LISTINGS } from "@bearings/messages/facts/solver-listings";
import { wordStep } from "@bearings/messages/facts/steps";
import { stepText } from "@bearings/messages/steps";
import { watchScreenText as text } from "@bearings/messages/watch-screens";
import {
  type Charset,
  endsOverlay,
  type MarkStyle,
  positionsOverlay,
  type Room,
  searchOverlay,
  stack,
} from "@bearings/render-ascii";
import type { Outcome, SearchLane, SearchWatch } from "@bearings/view-models/watch";
import { columnsOf, padStart } from "../../terminal/columns.ts";
import { bar, table } from "../../terminal/words.ts";
import type { MazeScene } from "../maze-view.ts";
import { printedLines, textbookLines } from "./asides.ts";
import { baseOf, type LaneView, nameOf, type StageView } from "./stage-view.ts";

const MOST_BAR_COLUMNS = 40;
const LEAST_LENGTH_COLUMNS = 7;
const LEFT_ALIGNED = [0, 2, 4];

/** In English, the status that `solve --json` gives. */
const statusOf = (status: Status): string => (currentLanguage() === "en" ? status : stepText[status]());

/** Solvers at work on one maze. A race ends with each one's length against the shortest. */
export function searchView(watch: SearchWatch, diagonals: DiagonalRule): StageView {
  const [first] = watch.lanes;
  return {
    title: text.searching({ name: nameOf(first) }),
    subtitle: first.maze.code,
    lanes: watch.lanes.map(laneView),
    figure: () => text.visited({ count: first.visited }),
    scoreboard: (columns, charset) => scoreboard(watch, diagonals, columns, charset),
  };
}

function laneView(lane: SearchLane): LaneView {
  const { maze, playback } = lane;
  const { route } = lane.outcome as Outcome;
  const ends = endsOverlay(maze);
  /** For each position, 1 + its first place on the route, or 0. */
  const placeOnRoute = new Int32Array(playback.marks.length);
  for (let place = route.length; place > 0; place--) placeOnRoute[route[place - 1]] = place;

  const scene = (): MazeScene => {
    const { routeShown } = lane;
    const onRoute = (position: number): MarkStyle | undefined =>
      placeOnRoute[position] > 0 && placeOnRoute[position] <= routeShown ? "route" : undefined;
    const head = lane.hasEnded ? onRoute : positionsOverlay([lane.current], "current");
    const faults = positionsOverlay(lane.faults, "stuck");
    const last = playback.current === NONE ? endsOf(maze).start : playback.current;
    return {
      maze,
      focus: routeShown > 0 ? route[routeShown - 1] : last,
      base: baseOf(lane),
      overlay: stack(faults, ends, head, searchOverlay(playback.marks)),
      wallOverlay: stack(faults, head),
    };
  };
  const aside = (room: Room): string[] =>
    lane.program
      ? printedLines(lane.program, room)
      : textbookLines(lane, SOLVER_LISTINGS[lane.algorithm as SolverName], room);
  return { title: nameOf(lane), scene, tell: () => tell(lane), aside };
}

function tell(lane: SearchLane): string {
  if (lane.program) return wordProgramStep(lane.program, lane.step);
  if (lane.result === undefined) return wordStep(lane.stepFact());
  const { status, moves, cost, shortest: isShortest } = lane.result;
  const visited = (boardOf(lane.maze).hasWallTiles ? text.tiles : text.cells)({ count: lane.visited });
  return status === "found"
    ? text.found({ isShortest, moves, hasCost: cost !== moves, cost, visited })
    : text.notFound({ status: statusOf(status), visited });
}

function scoreboard(watch: SearchWatch, diagonals: DiagonalRule, columns: number, charset: Charset): string[] {
  const { isUniform, hasLinks, hasWallTiles: isTiled } = boardOf(watch.lanes[0].maze);
  const measure = isUniform && !hasLinks && diagonals === "never" ? text.moves() : text.cost();
  const rowsAt = (barColumns: number, isEnd: boolean): string[][] => [
    [
      text.solver(),
      text.unitsVisited({ isTiled }),
      "",
      padStart(measure, LEAST_LENGTH_COLUMNS),
      text.againstShortest(),
    ],
    ...watch
      .standings()
      .map(({ lane, workShare }) => [
        nameOf(lane),
        formatNumber(lane.visited),
        bar(workShare, barColumns, charset),
        ...(lane.hasEnded || isEnd ? verdict(lane, watch.leastCost as number) : ["", ""]),
      ]),
  ];
  // Use the final widths, so that nothing shifts as the lanes finish.
  const spare = columns - Math.max(...table(rowsAt(0, true), LEFT_ALIGNED).map(columnsOf));
  return table(rowsAt(Math.min(Math.max(spare, 0), MOST_BAR_COLUMNS), false), LEFT_ALIGNED);
}

function verdict({ outcome, program }: SearchLane, least: number): [string, string] {
  const { status, cost } = outcome as Outcome;
  if (program && status === "gave-up") return [text.none(), briefFinding(program, program.findings.at(-1))];
  if (status !== "found") return [text.none(), statusOf(status)];
  const { cost: excess, share } = excessOver(least, cost);
  return [
    formatNumber(cost),
    excess === 0 ? text.shortest() : text.excess({ excess, least, share: formatPercent(share) }),
  ];
}
