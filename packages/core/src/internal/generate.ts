export { codeOf, looksLikeCode, recipeOfCode } from "../generate/code.ts";
export { blankMaze, startGenerate } from "../generate/generate.ts";
export { ENDS_RULES, type Recipe, recipeFor, shapeFor, takesFloors, wholeGrid, wholeSize } from "../generate/recipe.ts";
export {
  ALL_GENERATOR_NAMES,
  type AnyGeneratorName,
  GENERATOR_NAMES,
  generatorEntry,
  generatorInfo,
  generatorNarration,
  generatorTakes,
  makesLevels,
} from "../generate/registry.ts";
