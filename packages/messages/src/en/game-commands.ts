import { catalogue } from "../catalogue.ts";

/** The help and the complaints of `play`, `watch` and `replay`, and of the data folder. */
export const gameCommandText = catalogue("gameCommandText", {
  play: "Find the way out of a maze",
  gameHeading: "Game",
  level: "from 1 to {last}; the last two have floors and keys (default: 1)",
  daily: "the maze of the day, the same for everyone",
  fog: "see only a few moves ahead",
  continue: "resume the game that was saved last",
  record: "write the game to a file that anyone can replay",
  ghost: "race a recording, on its maze",

  watch: "See a maze being generated and searched, step by step, or race algorithms",
  watchingHeading: "Watching",
  oneOrSeveral: "one, or several to race",
  generatorRace:
    "a race of generators does not include a search: give one generator, or leave out --solver, --diagonals, --from and --to",

  replay: "Play back a recorded game, or check it",
  replayHeading: "Replay",
  replayFile: "a file from play --record, or - for standard input",
  replayJson: "check each move against the maze and print the result; exits 1 if one fails",
  impossibleMove: "{file}: move {move, number} is not possible: {cause}",

  needsTerminal: "{command} needs a terminal, and {cause}",
  withAlternative: "{problem}; {instead}",
  theMenu: "the menu",
  outputNotTerminal: "standard output is not one",
  inputNotTerminal: "standard input is not one",
  dumbTerminal: "this one (TERM=dumb) cannot move its cursor",
  noKeyboard: "there is no terminal to read keys from",
  insteadOfMenu: "see bearings --help for the commands",
  insteadOfWatch: "-o writes a file without one, and solve and compare need none",
  insteadOfReplay: "--json checks the file without one",
  cannotDraw: "a terminal cannot draw a {shape} maze; use blocks or square, or play and watch it in the playground",

  clash: "{first} cannot be used with {second}",
  mazeArgument: "a maze file or code",
  otherMaze: "{file} was recorded on another maze; give --ghost alone to play that one",
  alreadyWon: "there is nothing to play: the player is already on the exit",
  noRoute: "this maze cannot be won: no route leads to an exit",
  noSave: "there is no saved game to continue; start one with bearings play",
  skipped: "Skipped {problem}",
  olderGame: "An older game. Skipped {problem}",

  recordNeedsName: "--record needs the name of a file",
  willNotOverwrite: "will not overwrite {file}: {cause}",
  recorded: "Recorded in {file}",
  recordingKept:
    "{file} keeps the game that it had, since this one was {isBegun, select, true {not won} other {not begun}}",
  recordingMoved: "The game that {file} held is now among the replays: {copy}",
  notStoredFile: "not a file of at most {limit} MiB",
  wouldBeTooLarge: "the file would be past the limit of {limit} MiB",
  cannotWriteTo: "cannot write to {folder}: {cause}",
  cannotRemove: "cannot remove a file from {folder}: {cause}",
});
