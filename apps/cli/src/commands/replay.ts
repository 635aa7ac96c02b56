import { checkRecording, isWon, movesOf, type Recording, reviewOf, scoreOf } from "@bearings/core/internal/game";
import { gameOf, readRecording } from "@bearings/formats";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE, say } from "../io/failure.ts";
import { nameOf, readInput } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { speedFlag } from "../options/speed-flag.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";

export function addReplay(program: Command): void {
  const command = defineCommand(program, {
    name: "replay",
    summary: "Play back a recorded game, or check it",
    flags: {
      Replay: {
        json: new Option(
          "--json",
          "check each move against the maze and print the result; exits 1 if one fails",
        ).conflicts("speed"),
        speed: speedFlag(),
      },
    },
    examples: ["bearings replay run.json --speed 2", "bearings replay run.json --json"],
  });
  command.argument("<file>", "a file from play --record, or - for standard input").action(async (path: string) => {
    const { json, speed, charset } = command.optsWithGlobals<{ json?: boolean; speed?: number } & GlobalFlags>();
    if (json) {
      const report = await readInput(path, (bytes) => reportOn(readRecording(bytes)));
      await printLines([JSON.stringify(report)]);
      if (report.fault === null) return;
      say(`${nameOf(path)}: move ${report.fault.move} is not possible: ${report.fault.cause}`);
      process.exitCode = EXIT_NO_ROUTE;
      return;
    }
    const game = await readInput(path, (bytes) => gameOf(readRecording(bytes)));
    const keyboard = requireTerminal("replay", path, "--json checks the file without one");
    const [{ runScreens }, { replayOf }] = await Promise.all([
      import("../screens/run-screens.ts"),
      import("../screens/play/replay-of.ts"),
    ]);
    await runScreens(keyboard, charset, (host) => replayOf(host, game, { speed }));
  });
}

/** Everything is worked out from the moves. A file has no result of its own to be believed. */
function reportOn(recording: Recording): Record<string, unknown> & { fault: { move: number; cause: string } | null } {
  const { game, fault = null } = checkRecording(recording);
  const review = fault === null && isWon(game) ? reviewOf(game) : null;
  return {
    valid: fault === null,
    won: review !== null,
    moves: movesOf(game),
    timeMs: game.time,
    hints: game.hints.length,
    fog: game.hasFog,
    code: game.maze.code ?? null,
    shortestMoves: review && review.shortest.length - 1,
    efficiency: review?.efficiency ?? null,
    score: review && scoreOf(game, review).points,
    fault,
  };
}
