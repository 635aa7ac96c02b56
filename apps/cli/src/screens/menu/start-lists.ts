import { type GenerateOptions, type GeneratorName, generate, type SolverName } from "@bearings/core";
import { LEVEL_SIDES } from "@bearings/core/internal/game";
import { GENERATOR_NAMES, generatorInfo } from "@bearings/core/internal/generate";
import { checkPositionCount } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverInfo } from "@bearings/core/internal/solve";
import { randomSeed } from "../../options/generate-flags.ts";
import { size } from "../../options/parsers.ts";
import {
  type Course,
  checkPlayable,
  courseOf,
  dailyCourse,
  levelOptions,
  MOST_POSITIONS_ON_A_KEY,
  startOn,
} from "../play/course.ts";
import { PlayScreen } from "../play/play-screen.ts";
import type { Host } from "../screen.ts";
import { raceSize } from "../watch/panels.ts";
import { type Plan, stage } from "../watch/show.ts";
import { WatchScreen } from "../watch/watch-screen.ts";
import type { Item, List } from "./list-screen.tsx";
import { Setting } from "./settings.ts";

const generatorSetting = (label: string, first?: GeneratorName): Setting<GeneratorName> =>
  new Setting(label, GENERATOR_NAMES, (name) => generatorInfo(name).description, first);

const solverSetting = (label: string, first?: SolverName): Setting<SolverName> =>
  new Setting(label, SOLVER_NAMES, (name) => solverInfo(name).description, first);

export function playList(host: Host): List {
  const generator = generatorSetting("Generator");
  const fog = new Setting("Fog", ["off", "on"], () => "In fog you see only a few moves ahead.");
  const [typedSize, seed] = [{ text: "", takes: /[\dx]/i }, { text: "" }];
  const play = (course: Course): void => {
    const save = startOn(course, fog.value === "on");
    checkPlayable(save.game);
    host.open(new PlayScreen(host, save));
  };
  const playNew = (options: GenerateOptions): void =>
    play(courseOf(generate({ ...options, generator: generator.value, seed: seed.text || randomSeed() })));
  const playTyped = (): void => {
    const { width, height } = size(typedSize.text || "39x21");
    checkPositionCount(width * height, `in the menu, a ${width}x${height} maze`, MOST_POSITIONS_ON_A_KEY);
    playNew({ width, height });
  };
  return {
    title: "Play",
    items: (): Item[] => [
      ...LEVEL_SIDES.map((side, index) => ({
        label: `Level ${index + 1}`,
        value: `${side}x${side}`,
        open: () => playNew(levelOptions(index + 1)),
      })),
      { label: "Maze of the day", value: "the same for everyone", open: () => play(dailyCourse()) },
      {
        label: "Any size",
        value: "39x21",
        field: typedSize,
        open: playTyped,
        notice: { text: "Type odd sides, as in 51x31." },
      },
      generator.item(),
      fog.item(),
      {
        label: "Seed",
        value: "random",
        field: seed,
        notice: { text: "Type any text. The same seed gives the same maze." },
      },
    ],
  };
}

const watch = (host: Host, plan: Plan): void => host.open(new WatchScreen(host, stage(plan)));

export function watchList(host: Host): List {
  const [generator, solver] = [generatorSetting("Generator"), solverSetting("Solver")];
  const open = (): void =>
    watch(host, { recipes: [{ generator: generator.value, seed: randomSeed() }], solvers: [solver.value] });
  return {
    title: "Watch",
    items: (): Item[] => [
      { label: "Start", value: "carve a maze, then search it", open },
      generator.item(),
      solver.item(),
    ],
  };
}

export function raceList(host: Host): List {
  const solvers = (["bfs", "astar", "dfs"] as const).map((name, index) => solverSetting(`  Solver ${index + 1}`, name));
  const ground = generatorSetting("  On a maze by", "prim");
  const generators = (["backtracker", "prim"] as const).map((name, index) =>
    generatorSetting(`  Generator ${index + 1}`, name),
  );
  const recipe = (lanes: number, generator: GeneratorName, seed: number): GenerateOptions => ({
    ...raceSize(lanes, "blocks", host.room),
    generator,
    seed,
  });
  // Loops give the solvers routes of different lengths to find.
  const raceSolvers = (): void =>
    watch(host, {
      recipes: [{ ...recipe(solvers.length, ground.value, randomSeed()), braid: 0.3 }],
      solvers: solvers.map(({ value }) => value),
    });
  const raceGenerators = (): void => {
    const seed = randomSeed();
    watch(host, { recipes: generators.map(({ value }) => recipe(generators.length, value, seed)) });
  };
  return {
    title: "Race",
    items: (): Item[] => [
      { label: "Race solvers", open: raceSolvers },
      ...[...solvers, ground].map((setting) => setting.item()),
      { label: "Race generators", open: raceGenerators },
      ...generators.map((setting) => setting.item()),
    ],
  };
}
