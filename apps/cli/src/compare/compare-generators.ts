import { difficultyOf, type GenerateOptions, type GeneratorName, generate } from "@bearings/core";
import { statisticsOf } from "@bearings/core/internal/analyze";
import { recipeFor } from "@bearings/core/internal/generate";
import { compareText } from "@bearings/messages/compare";
import { progressText } from "@bearings/messages/progress";
import { stepsToCarve } from "@bearings/view-models/watch";
import { Progress } from "../io/progress.ts";
import { Comparison, timed, warmUp } from "./comparison.ts";

/**
 * Each generator makes one maze for each of `runs` seeds, counting up from the one in `options`.
 * With `countsSteps` it makes each again, traced.
 */
export function compareGenerators(
  names: readonly GeneratorName[],
  options: GenerateOptions,
  runs: number,
  countsSteps: boolean = false,
): Comparison {
  const { shape, seed: firstSeed } = recipeFor({ ...options, generator: names[0] });
  const units = (): string => compareText.units({ units: shape === "blocks" ? "tiles" : "cells" });
  const comparison = new Comparison("generator", names, [
    ...(countsSteps ? [{ key: "steps", title: compareText.steps, decimals: 1 }] : []),
    { key: "deadEndPercent", title: () => compareText.deadEnds({ units: units() }), decimals: 1 },
    { key: "junctionPercent", title: () => compareText.junctions({ units: units() }), decimals: 1 },
    { key: "solutionMoves", title: compareText.solution, decimals: 1 },
    { key: "longestPath", title: () => compareText.longestPath({ isBound: Boolean(options.braid) }), decimals: 1 },
    { key: "difficulty", title: compareText.difficulty, decimals: 1 },
    { key: "milliseconds", title: compareText.timeToGenerate, decimals: 3 },
  ]);
  for (const generator of names) recipeFor({ ...options, generator });
  for (const generator of names) warmUp(() => generate({ shape, generator }));

  const progress = new Progress(progressText.comparing());
  try {
    for (let run = 0; run < runs; run++) {
      for (const [index, generator] of names.entries()) {
        const recipe = { ...options, generator, seed: firstSeed + run };
        const [maze, milliseconds] = timed(() => generate(recipe));
        const { open, deadEnds, junctions, solutionMoves, longestPath } = statisticsOf(maze);
        comparison.add(generator, {
          steps: countsSteps ? stepsToCarve(recipe) : undefined,
          deadEndPercent: (100 * deadEnds) / open,
          junctionPercent: (100 * junctions) / open,
          difficulty: difficultyOf(maze)?.score,
          ...{ solutionMoves, longestPath, milliseconds },
        });
        progress.update(run * names.length + index + 1, runs * names.length);
      }
    }
  } finally {
    progress.end();
  }
  return comparison;
}
