import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { BearingsError } from "@bearings/core";
import { carriesOn, checkRecording, type Game, isSameMaze, isWon } from "@bearings/core/internal/game";
import { readRecording, writeRecording } from "@bearings/formats";
import { gameCommandText } from "@bearings/messages/game-commands";
import { ioText } from "@bearings/messages/io";
import { type GameRecorder, isBegun, newId } from "@bearings/view-models/game";
import { causeOf, usage } from "../io/failure.ts";
import type { ItemFolder } from "./item-folder.ts";
import { readWhole, writeWhole } from "./whole-files.ts";

/**
 * The file of `--record`. It holds the last game won or, until there is one, the game as it was left. A game that was
 * in the file before is moved to the replays when it is replaced, unless the new one continues it.
 */
export class Recorder implements GameRecorder {
  /** Messages about what happened to the file, to print when the app ends. */
  readonly reports: Set<string> = new Set();
  private readonly path: string;
  private readonly replays: ItemFolder<Game>;
  /** Whether what the file holds came from this run, which has saved it elsewhere too. */
  private hasWritten = false;

  /** Checks at once that the file can be written, so that no game is played and then lost. */
  constructor(path: string, replays: ItemFolder<Game>) {
    this.path = path;
    this.replays = replays;
    if (path === "-" || path === "") throw usage(gameCommandText.recordNeedsName());
    this.withTarget((target) => accessSync(dirname(target), constants.W_OK));
  }

  keep(game: Game): void {
    const { path: file, reports } = this;
    this.withTarget((target, held) => {
      if (held !== undefined && !isWon(game) && (isWon(held) || (isBegun(held) && !isBegun(game)))) {
        if (!this.hasWritten) reports.add(gameCommandText.recordingKept({ file, isBegun: isBegun(game) }));
        return;
      }
      const isCarriedOn = held !== undefined && carriesOn(game, held) && isSameMaze(game.maze, held.maze);
      if (held !== undefined && !this.hasWritten && isBegun(held) && !isCarriedOn) this.copyToReplays(held);
      writeWhole(target, writeRecording(game));
      this.hasWritten = true;
      reports.add(gameCommandText.recorded({ file }));
    });
  }

  private copyToReplays(held: Game): void {
    const { replays } = this;
    const text = Buffer.from(writeRecording(held));
    const isCopy = (path: string): boolean =>
      statSync(path, { throwIfNoEntry: false })?.size === text.length && text.equals(readWhole(path));
    const copyId = replays.ids().find((id) => isCopy(replays.pathOf(id)));
    const id = copyId ?? newId(new Date());
    if (copyId === undefined) replays.add(id, held);
    this.reports.add(gameCommandText.recordingMoved({ file: this.path, copy: replays.pathOf(id) }));
  }

  /** Only a valid recording or an empty file is ever replaced. */
  private withTarget(act: (target: string, held?: Game) => void): void {
    const { path: file } = this;
    try {
      if (!existsSync(file)) {
        act(file);
        return;
      }
      const bytes = readWhole(file);
      const held = bytes.length === 0 ? undefined : checkRecording(readRecording(bytes)).game;
      accessSync(file, constants.W_OK);
      act(realpathSync(file), held);
    } catch (error) {
      const word = error instanceof BearingsError ? gameCommandText.willNotOverwrite : ioText.cannotWrite;
      throw new BearingsError("bad-file", word({ file, cause: causeOf(error) }));
    }
  }
}
