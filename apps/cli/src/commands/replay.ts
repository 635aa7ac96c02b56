import { type CheckedRecording, checkRecording, isWon, movesOf, reviewOf, scoreOf } from "@bearings/core/internal/game";
import { gameOf, readRecording } from "@bearings/formats";
import { gameCommandText } from "@bearings/messages/game-commands";
import { wordFact } from "@bearings/messages/refusals";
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
    summary: gameCommandText.replay(),
    flags: {
      [gameCommandText.replayHeading()]: {
        json: new Option("--json", gameCommandText.replayJson()).conflicts("speed"),
        speed: speedFlag(),
      },
    },
    examples: ["bearings replay run.json --speed 2", "bearings replay run.json --json"],
  });
  command.argument("<file>", gameCommandText.replayFile()).action(async (path: string) => {
    const { json, speed, charset } = command.optsWithGlobals<{ json?: boolean; speed?: number } & GlobalFlags>();
    if (json) {
      const { game, fault } = await readInput(path, (bytes) => checkRecording(readRecording(bytes)));
      await printLines([JSON.stringify(reportOn({ game, fault }))]);
      if (fault === undefined) return;
      say(gameCommandText.impossibleMove({ file: nameOf(path), move: fault.move, cause: wordFact(fault) }));
      process.exitCode = EXIT_NO_ROUTE;
      return;
    }
    const game = await readInput(path, (bytes) => gameOf(readRecording(bytes)));
    const keyboard = requireTerminal("replay", path, gameCommandText.insteadOfReplay());
    const [{ runScreens }, { replayOf }] = await Promise.all([
      import("../screens/run-screens.ts"),
      import("../screens/play/replay-of.ts"),
    ]);
    await runScreens(keyboard, charset, (host) => replayOf(host, game, { speed }));
  });
}

/** Everything is computed from the moves. A file stores no result, so it cannot claim a false one. */
function reportOn({ game, fault }: CheckedRecording): Record<string, unknown> {
  const review = fault === undefined && isWon(game) ? reviewOf(game) : null;
  return {
    valid: fault === undefined,
    won: review !== null,
    moves: movesOf(game),
    timeMs: game.time,
    hints: game.hints.length,
    fog: game.hasFog,
    code: game.maze.code ?? null,
    shortestMoves: review && review.shortest.length - 1,
    efficiency: review?.efficiency ?? null,
    score: review && scoreOf(game, review).points,
    fault: fault === undefined ? null : { move: fault.move, cause: fault.message },
  };
}
