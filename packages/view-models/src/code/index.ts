export { type CodeRun, type CodeWords, type EstimateReport, LearnerCode } from "./learner-code.ts";
export { type CodeJob, type CodeRunner, runJob } from "./runtime.ts";
export { STARTER_NAMES, STARTER_RIVALS, type StarterName, starterOf } from "./starters.ts";
export { type TestOptions, type TestResult, testCode } from "./test-code.ts";
