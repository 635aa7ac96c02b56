import { catalogue } from "../catalogue.ts";

/** The `judge` command: its help, and mistakes in calling it. */
export const judgeText = catalogue("judgeText", {
  judge: "Test your own maze solver or generator, and find the smallest maze that breaks it",
  command:
    "the program and its arguments, if there is no --source; it runs without a shell or a sandbox, and reads the maze on standard input, or from {mark}",
  exerciseHeading: "The exercise",
  runHeading: "Judging",
  classHeading: "A class",
  task: "what the program does with mazes: {choices} (default: solve)",
  answer: "what the program prints: {choices}",
  answerAfter: "the answer comes after the last occurrence of this text (default: the judge works out where it is)",
  none: "what it prints if there is no route; this also adds mazes without a route",
  anyRoute: "accept a route that is not a shortest one",
  border: "put a wall around each maze",
  loops: "let a generator make mazes with loops",
  size: "the smallest and largest size, as in 1..40 or 2x2..80x25 (default: the exercise's, or 1..40; 5..40 for a generator)",
  cases: "how many mazes (default: {count})",
  seed: "another seed gives other mazes (default: 1)",
  timeout: "the time limit of each run (default: 2, and 4 more for each million tiles)",
  output: "where to save the input that fails (default: {file}), or the zip of --package",
  json: "print the verdict and the failure as JSON",
  each: "build and judge each of these files or folders, or run the command with each in place of {mark}",
  jobs: "how many to judge at once (default: one for each processor)",
  csv: "print the class's table as CSV",
  writeCases: "write the cases and their answers to this folder, as numbered .in and .out files",
  package: "write the cases and a checker as a zip for an online judge: {choices}",

  notSizes: "--size must run from the smallest to the largest, as in 1..40 or 2x2..80x25, not {typed}",
  notTime: "--timeout must be a time of up to {most} seconds, as in 2, 0.5 or 500ms, not {typed}",
  needsCommand: "name the program with --source maze.c, or after two dashes, as in: -- ./a.out",
  eachAndMark:
    "--each and {mark} in the command go together, as in: --each class -- python3 ''{mark}''; to build source files, leave the command out",
  needsFlag: "{flag} needs {needed}",
  isForSolvers: "is for a solver, not for --task generate",
  classSavesNothing:
    "--output saves the input that one program fails; for a class, --json and --csv hold each failing input",
  notInPackage: "a package cannot hold {flag}: an online judge gives a program only the maze, and reads UTF-8",
  needsFile: "--output must name a file; --json prints the input",
  noSubmissions: "nothing matches {pattern}",
  holdsCases: "{folder} already holds numbered cases; name another folder",
  wroteCases: "Wrote {count, plural, one {# case} other {# cases}} to {folder}",
  needsChecker:
    "Each .out file holds one right route. There may be others, so an online judge needs a checker, which --package writes.",
  wrotePackage: "Wrote {count, plural, one {# case} other {# cases}} and a checker to {file}",
  pastHydroLimit:
    "The time limits add up to over {seconds} s, and Hydro doubles them for Java. Raise its total_time_limit of 60 s, or lower --cases or --timeout.",
});
