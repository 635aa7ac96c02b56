export { looksLikeCode, recipeOfCode } from "../generate/code.ts";
export { blankMaze, startGenerate } from "../generate/generate.ts";
export { ENDS_RULES, type Recipe, recipeFor } from "../generate/recipe.ts";
export { GENERATOR_NAMES, generatorInfo, generatorNarration, generatorTakes } from "../generate/registry.ts";
