import { catalogue } from "../catalogue.ts";

/** Building and running a student's program: the flags, and what can go wrong before it runs. */
export const studentText = catalogue("studentText", {
  heading: "The program",
  source: "build and run this file or folder of C, C++, Java, Python or JavaScript",
  build: "a shell command that builds {source} into {program}, instead of the default",
  inputFile: "the program reads the maze from a file of this name; each run gets its own folder",
  outputFile: "the program writes its answer to a file of this name",
  stdin: "send this to standard input instead of the maze, as for a menu; {mark} in it becomes the maze's file name",
  encoding: "the encoding of the program's output, such as gbk (default: UTF-8)",

  watchedCommand: "a program to run instead of --source, with its arguments",
  watchedNone: "what the program prints if there is no route",
  watchedBorder: "the program needs a wall around the maze",
  watchedTimeout: "the time limit (default: 2 s without printing, or 60 s in all)",
  needsProgram: "is for your own program, which --source names",
  notForGenerator: "is not for --task generate, which takes --size, --seed and a --generator to race",
  notForProgram: "cannot be used with a program that solves the maze",
  notBuilt: "{name} was not built:",
  noSteps:
    "{name} reported no steps. Have it print a line like this for each tile that it {task, select, solve {visits} other {opens}}, or the whole grid after each step:",
  otherBase: "{name} counts its rows and columns from {base}, and they are shown that way.",
  troubles:
    "{name}: {problem} on {count, number} of {total, plural, one {# maze} other {# mazes}}. The first is {maze}.",
  gaveUpOn: "{name} was stopped {count} times, and is not run again.",
  seeded: "that of --size {size} --seed {seed}",
  notFileName: "{flag} must be a name inside the program's folder, such as maze.txt, not {typed}",
  notEncoding: "--encoding must be the label of an encoding, such as gbk, big5 or shift_jis, not {typed}",
  noSource: "--source names {file}, which does not exist",
  needsSource: "there is nothing to build; name the file with --source",
  sourceAndCommand:
    "--source runs the program itself; to give it arguments, put ''{program}'' first, as in: ''{program}'' ''{file}''",
  buildNeedsMark:
    "--build must make {program}, as in: cc -O2 {source} -o {program}; or else name what it makes after two dashes",
  unknownLanguage: "{file} holds no source that Bearings can build; it knows {extensions}, and --build takes any other",
  noCompiler: "{language} is not installed: the PATH has none of {tools}",
  buildNotFound: "--build names a program that is not installed: {problem}",
  buildTooSlow: "The build was still running after {seconds} s.",
  cannotStart: "cannot run {program}: {cause}",
  notOnPath: "it is not on the PATH",
  isSource: "{problem}; it is source code, so write --source {program}",
  needsFolder: "{problem}; for the one in this folder, write ./{program}",
  noShell: "{problem}; no shell reads the command, so leave out the quotes around it",
});
