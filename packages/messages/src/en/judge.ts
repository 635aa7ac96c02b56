import { catalogue } from "../catalogue.ts";

/** The `judge` command: its help, and mistakes in calling it. */
export const judgeText = catalogue("judgeText", {
  judge: "Test your own maze solver, and find the smallest maze that breaks it",
  command:
    "the program and its arguments, run without a shell or a sandbox; it reads the maze on standard input, or from {mark}",
  exerciseHeading: "The exercise",
  runHeading: "Judging",
  classHeading: "A class",
  answer: "what the program prints: {choices}",
  none: "what it prints without a route; this also turns such mazes on",
  anyRoute: "accept a route that is not a shortest one",
  border: "put a wall all round each maze",
  size: "the least and largest size, as in 1..40 or 2x2..80x25 (default: the exercise's, or 1..40)",
  cases: "how many mazes (default: {count})",
  seed: "another seed gives other mazes (default: 1)",
  timeout: "the time limit of each run (default: 2, and 4 more for each million tiles)",
  output: "where to save the input that fails (default: {file})",
  json: "print the verdict and the failure as JSON",
  each: "judge each of these files or folders, put in the place of {mark} in the command",
  jobs: "how many to judge at once (default: one for each processor)",
  csv: "print the class's table as CSV",
  writeCases: "write the cases and their answers there, as numbered .in and .out files",

  notSizes: "--size must run from the least to the largest, as in 1..40 or 2x2..80x25, not {typed}",
  notTime: "--timeout must be a time of up to {most} seconds, as in 2, 0.5 or 500ms, not {typed}",
  needsCommand: "name the program after two dashes, as in: -- ./a.out",
  eachAndMark: "--each and {mark} in the command go together, as in: --each class -- python3 {mark}",
  needsEach: "{flag} is for a class, so it needs --each",
  needsFile: "--output must name a file; --json prints the input",
  noSubmissions: "nothing matches {pattern}",
  cannotStart: "cannot run {program}: {cause}",
  isSource: "{problem}; it is source code, so compile it first, or put its interpreter before it",
  needsFolder: "{problem}; for the one in this folder, write ./{program}",
  noShell: "{problem}; no shell reads the command, so leave out the quotes round it",
  holdsCases: "{folder} already holds numbered cases; name another folder",
  wroteCases: "Wrote {count, plural, one {# case} other {# cases}} to {folder}",
  needsChecker:
    "Each .out file holds one right route. There may be others, so an online judge needs a checker for these.",
});
