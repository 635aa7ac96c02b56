import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { BearingsError } from "@bearings/core";
import { type Game, isWon } from "@bearings/core/internal/game";
import { MAX_FILE_BYTES, readRecording, writeRecording } from "@bearings/formats";
import { causeOf } from "../io/failure.ts";
import { writeWhole } from "./write-whole.ts";

/** The file of `--record`. It holds the last game won or, until there is one, the game as it was left. */
export class Recorder {
  readonly path: string;
  private hasWin = false;

  /** Refuses at once a file that could not be written later, so that no game is played in vain. */
  constructor(path: string) {
    this.path = path;
    if (path === "-" || path === "") throw new BearingsError("bad-argument", "--record needs the name of a file");
    this.withTarget((target) => accessSync(dirname(target), constants.W_OK));
  }

  keep(game: Game): void {
    if (this.hasWin && !isWon(game)) return;
    this.withTarget((target) => writeWhole(target, writeRecording(game)));
    this.hasWin = isWon(game);
  }

  /** Only a sound recording or an empty file is ever replaced. */
  private withTarget(act: (target: string) => void): void {
    try {
      if (!existsSync(this.path)) {
        act(this.path);
        return;
      }
      const stats = statSync(this.path);
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new BearingsError("bad-file", "not a recording");
      if (stats.size > 0) readRecording(readFileSync(this.path));
      accessSync(this.path, constants.W_OK);
      act(realpathSync(this.path));
    } catch (error) {
      const verb = error instanceof BearingsError ? "will not overwrite" : "cannot write";
      throw new BearingsError("bad-file", `${verb} ${this.path}: ${causeOf(error)}`);
    }
  }
}
