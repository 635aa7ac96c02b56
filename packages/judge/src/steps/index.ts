export { Ways } from "../cases/ways.ts";
export { type Assignment, assignmentOf, caseOfMaze, caseOfText } from "./assignment.ts";
export * from "./program-run.ts";
export { type CarvingReview, mazeOfTiles, reviewCarving } from "./review-carving.ts";
export { type Departure, type Misstep, reviewSearch, type SearchReview } from "./review-search.ts";
export { checkedRun, isRunFile, readRun, type SavedRun, writeRun } from "./run-document.ts";
export { tidied } from "./tidy.ts";
export { watchGenerator } from "./watch-generator.ts";
export { SolverWatcher } from "./watch-solver.ts";
