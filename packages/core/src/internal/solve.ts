export { costsFromStart } from "../solve/costs-from-start.ts";
export { SOLVER_NAMES } from "../solve/registry.ts";
export { solverFits, solverFor, startTracedSolve } from "../solve/solve.ts";
export { solverInfo } from "../solve/solver-info.ts";
export { solverNarration } from "../solve/solver-narration.ts";
