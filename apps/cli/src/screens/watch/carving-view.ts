import type { Maze } from "@bearings/core";
import { type Statistics, statisticsOf } from "@bearings/core/internal/analyze";
import type { Recipe } from "@bearings/core/internal/generate";
import { boardOf, endsOf, NONE } from "@bearings/core/internal/maze";
import { FRONTIER } from "@bearings/core/internal/run";
import { formatNumber, formatPercent } from "@bearings/messages";
import { generatorListing } from "@bearings/messages/facts/generator-listings";
import { wordProgramStep } from "@bearings/messages/facts/program";
import { wordStep } from "@bearings/messages/facts/steps";
import { watchScreenText as text } from "@bearings/messages/watch-screens";
import { endsOverlay, type MarkStyle, positionsOverlay, stack } from "@bearings/render-ascii";
import type { CarvingLane, CarvingWatch } from "@bearings/view-models/watch";
import { table } from "../../terminal/words.ts";
import type { MazeScene } from "../maze-view.ts";
import { printedLines, textbookLines } from "./asides.ts";
import { baseOf, nameOf, type StageView } from "./stage-view.ts";

/** Generators at work. A race ends with the statistics of each maze. */
export function carvingView({ lanes, length }: CarvingWatch, recipes: readonly Recipe[]): StageView {
  const seeds = recipes.map(({ seed }) => seed);
  const isRace = lanes.length > 1;
  const statistics = isRace ? lanes.map(({ product }) => statisticsOf(product as Maze)) : [];
  const isTiled = boardOf(lanes[0].maze).hasWallTiles;
  return {
    title: text.carving({ name: nameOf(lanes[0]) }),
    // Mazes that are picked by difficulty each have their own seed.
    subtitle: isRace ? text.seeds({ seeds: [...new Set(seeds)].map(String) }) : lanes[0].product?.code,
    lanes: lanes.map((lane) => ({
      title: nameOf(lane),
      scene: () => sceneOf(lane),
      tell: () => tell(lane),
      aside: (room) =>
        lane.program ? printedLines(lane.program, room) : textbookLines(lane, generatorListing(recipes[0]), room),
    })),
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
        ...lanes.map((lane, index) => [
          nameOf(lane),
          formatNumber(lane.playback.step).padStart(formatNumber(length).length),
          ...figuresOf(statistics[index]).map((figure) => (lane.hasEnded ? figure : "")),
        ]),
      ]),
  };
}

function sceneOf(lane: CarvingLane): MazeScene {
  const { maze, current, rejectedWall = [], playback } = lane;
  const faults = positionsOverlay(lane.faults, "abandoned");
  const shared = { maze, base: baseOf(lane), wallOverlay: faults };
  if (lane.hasEnded) return { ...shared, focus: endsOf(maze).start, overlay: stack(faults, endsOverlay(maze)) };
  const waiting = (position: number): MarkStyle | undefined =>
    playback.marks[position] === FRONTIER ? "frontier" : undefined;
  const overlay = stack(
    faults,
    positionsOverlay(rejectedWall, "abandoned"),
    positionsOverlay([current], "current"),
    waiting,
  );
  return { ...shared, focus: current === NONE ? endsOf(lane.product ?? maze).start : current, overlay };
}

function tell(lane: CarvingLane): string {
  if (lane.program) return wordProgramStep(lane.program, lane.step);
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
