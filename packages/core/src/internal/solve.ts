export { SOLVER_NAMES, solverInfo, solverNarration } from "../solve/registry.ts";
export { solverFor, startTracedSolve } from "../solve/solve.ts";
