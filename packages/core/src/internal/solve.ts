export { costsFromStart } from "../solve/costs-from-start.ts";
export { SOLVER_NAMES, solverNarration } from "../solve/registry.ts";
export { solverFits, solverFor, startTracedSolve } from "../solve/solve.ts";
export { solverInfo } from "../solve/solver-info.ts";
