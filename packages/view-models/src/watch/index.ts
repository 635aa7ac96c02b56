export { CarvingLane } from "./carving-lane.ts";
export type { FrontierEntry, FrontierList, Lane, TraceChunk } from "./lane.ts";
export { factsOf, type LaneFacts } from "./lane-facts.ts";
export { type Drain, Lesson, type LessonPlan, type Stage } from "./lesson.ts";
export { type Arrival, type Outcome, outcomeOf, SearchLane } from "./search-lane.ts";
export { enterRace, type SolverChoice, type Solving, solvingOn } from "./solvers.ts";
export { stepsToCarve, TracedRun, traceCarving, traceSearch } from "./traced-run.ts";
export { CarvingWatch, type LaneStanding, SearchWatch, type Watch } from "./watch.ts";
export { problemOn, WORKSHEET_COUNT, WORKSHEET_SOLVERS, type WorksheetSolver, worksheetMazes } from "./worksheet.ts";
