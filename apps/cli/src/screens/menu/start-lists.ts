import { type GenerateOptions, generate } from "@bearings/core";
import { LEVELS, type Level } from "@bearings/core/internal/game";
import type { AnyGeneratorName } from "@bearings/core/internal/generate";
import { wordSize } from "@bearings/messages/facts/game";
import { fieldText } from "@bearings/messages/fields";
import { gameText } from "@bearings/messages/game";
import { menuText } from "@bearings/messages/menu";
import { type Course, courseOf } from "@bearings/view-models/game";
import { randomSeed } from "../../options/generate-flags.ts";
import { checkPlayable, dailyCourse, resumeOrStartOn } from "../play/courses.ts";
import { playScreen } from "../play/play-screen.ts";
import type { Host } from "../screen.ts";
import { raceSize } from "../watch/panels.ts";
import type { Plan } from "../watch/plan.ts";
import { WatchScreen } from "../watch/watch-screen.ts";
import type { Item, List } from "./list-screen.tsx";
import { fogSetting, generatorSetting, seedSetting, sizeSetting, solverSetting, weaveSetting } from "./settings.ts";

export function playList(host: Host): List {
  const weave = weaveSetting();
  const [size, generator, fog, seed] = [
    sizeSetting(menuText.anySize(), weave),
    generatorSetting(fieldText.generator()),
    fogSetting(),
    seedSetting(),
  ];
  const play = (course: Course): void => {
    checkPlayable(course.maze);
    const { save, storedAs } = resumeOrStartOn(host.archive, course, fog.value());
    host.open(playScreen(host, save, { storedAs }));
  };
  const playNew = (level: Level): void =>
    play(courseOf(generate({ ...level, generator: generator.value(), weave: weave.value(), seed: seed.value() })));
  return {
    title: menuText.play(),
    items: (): Item[] => [
      ...LEVELS.map((level, index) => ({
        label: gameText.level({ level: index + 1 }),
        value: wordSize(level),
        open: () => playNew(level),
      })),
      { label: gameText.mazeOfTheDay(), value: menuText.dailyAbout(), open: () => play(dailyCourse()) },
      { ...size.item(), open: () => playNew(size.value()) },
      generator.item(),
      fog.item(),
      weave.item(),
      seed.item(),
    ],
  };
}

const watch = (host: Host, plan: Plan): void => host.open(new WatchScreen(host, plan));

export function watchList(host: Host): List {
  const [generator, solver] = [generatorSetting(fieldText.generator()), solverSetting(fieldText.solver())];
  const weave = weaveSetting();
  const [size, seed] = [sizeSetting(menuText.size(), weave), seedSetting()];
  const open = (): void =>
    watch(host, {
      recipes: [{ ...size.value(), generator: generator.value(), weave: weave.value(), seed: seed.value() }],
      solvers: [solver.value()],
    });
  return {
    title: menuText.watch(),
    items: (): Item[] => [
      { label: menuText.start(), value: menuText.startAbout(), open },
      generator.item(),
      solver.item(),
      weave.item(),
      { ...size.item(), open },
      { ...seed.item(), open },
    ],
  };
}

export function raceList(host: Host): List {
  const solvers = (["bfs", "astar", "dfs"] as const).map((name, index) =>
    solverSetting(`  ${menuText.solverNumber({ number: index + 1 })}`, name),
  );
  const ground = generatorSetting(`  ${menuText.ground()}`, "prim");
  const generators = (["backtracker", "prim"] as const).map((name, index) =>
    generatorSetting(`  ${menuText.generatorNumber({ number: index + 1 })}`, name),
  );
  const recipe = (lanes: number, generator: AnyGeneratorName, seed: number): GenerateOptions => ({
    ...raceSize(lanes, "blocks", host.room),
    generator,
    seed,
  });
  // Loops give the solvers routes of different lengths to find.
  const raceSolvers = (): void =>
    watch(host, {
      recipes: [{ ...recipe(solvers.length, ground.value(), randomSeed()), braid: 0.3 }],
      solvers: solvers.map((setting) => setting.value()),
    });
  const raceGenerators = (): void => {
    const seed = randomSeed();
    watch(host, { recipes: generators.map((setting) => recipe(generators.length, setting.value(), seed)) });
  };
  return {
    title: menuText.race(),
    items: (): Item[] => [
      { label: menuText.raceSolvers(), open: raceSolvers },
      ...[...solvers, ground].map((setting) => setting.item()),
      { label: menuText.raceGenerators(), open: raceGenerators },
      ...generators.map((setting) => setting.item()),
    ],
  };
}
