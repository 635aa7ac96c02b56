export { SOLVER_NAMES, solverInfo, solverNarration } from "../solve/registry.ts";
export { solverFits, solverFor, startTracedSolve } from "../solve/solve.ts";
