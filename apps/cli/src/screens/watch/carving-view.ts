import type { Maze } from "@bearings/core";
import { type Statistics, statisticsOf } from "@bearings/core/internal/analyze";
import { boardOf, endsOf, NONE } from "@bearings/core/internal/maze";
import { FRONTIER } from "@bearings/core/internal/run";
import { formatNumber, formatPercent } from "@bearings/messages";
import { wordStep } from "@bearings/messages/facts/steps";
import { termOf } from "@bearings/messages/facts/terms";
import { watchScreenText as text } from "@bearings/messages/watch-screens";
import { endsOverlay, type MarkStyle, positionsOverlay, stack } from "@bearings/render-ascii";
import type { CarvingLane, CarvingWatch } from "@bearings/view-models/watch";
import { table } from "../../terminal/words.ts";
import type { MazeScene } from "../maze-view.ts";
import type { StageView } from "./stage-view.ts";

/** Generators at work. A race ends with the statistics of each maze. */
export function carvingView({ lanes, length }: CarvingWatch, seeds: readonly number[]): StageView {
  const isRace = lanes.length > 1;
  const statistics = isRace ? lanes.map(({ product }) => statisticsOf(product as Maze)) : [];
  const isTiled = boardOf(lanes[0].maze).hasWallTiles;
  return {
    title: text.carving({ name: termOf(lanes[0].name) }),
    // Mazes picked by difficulty have a seed each.
    subtitle: isRace ? text.seeds({ seeds: [...new Set(seeds)].map(String) }) : lanes[0].product?.code,
    lanes: lanes.map((lane) => ({ title: termOf(lane.name), scene: () => sceneOf(lane), tell: () => tell(lane) })),
    figure: () => text.step({ step: lanes[0].playback.step }),
    scoreboard: () =>
      table([
        [
          text.generator(),
          text.steps(),
          text.deadEnds(),
          text.ofOpen({ isTiled }),
          text.junctions(),
          text.longest(),
          text.solution(),
        ],
        ...lanes.map(({ name, playback, hasEnded }, index) => [
          termOf(name),
          formatNumber(playback.step).padStart(formatNumber(length).length),
          ...figuresOf(statistics[index]).map((figure) => (hasEnded ? figure : "")),
        ]),
      ]),
  };
}

function sceneOf(lane: CarvingLane): MazeScene {
  const { maze, current, rejectedWall = [], playback } = lane;
  if (lane.hasEnded) return { maze, focus: endsOf(maze).start, overlay: endsOverlay(maze) };
  const waiting = (position: number): MarkStyle | undefined =>
    playback.marks[position] === FRONTIER ? "frontier" : undefined;
  const overlay = stack(positionsOverlay(rejectedWall, "abandoned"), positionsOverlay([current], "current"), waiting);
  return { maze, focus: current === NONE ? endsOf(lane.product ?? maze).start : current, overlay };
}

function tell(lane: CarvingLane): string {
  if (!lane.hasEnded) return wordStep(lane.stepFact());
  return lane.isTruncated
    ? text.truncated()
    : text.carved({ code: lane.maze.code ?? text.theMaze(), steps: lane.playback.step });
}

function figuresOf({ open, deadEnds, junctions, longestPath, loops, solutionMoves }: Statistics): string[] {
  const longest = `${formatNumber(longestPath)}${loops > 0 ? "+" : ""}`;
  return [
    formatNumber(deadEnds),
    formatPercent(deadEnds / open, 1),
    formatNumber(junctions),
    longest,
    formatNumber(solutionMoves ?? 0),
  ];
}
