import { Observable } from "@bearings/view-models";
import type { Drawing } from "@bearings/view-models/edit";
import { type Findings, NO_MARK, type Overlay } from "@bearings/view-models/sandbox";
import { Damage } from "../canvas/damage.ts";
import { mix, type Palette, type Rgb, withTerrain } from "../canvas/palette.ts";
import type { Scene } from "../canvas/scene.ts";
import { Trail } from "../canvas/trail.ts";
import { regionColour } from "./region-colour.ts";

/** A drawing with its stroke in progress, and what the library last said of it. */
export class SandboxPicture extends Observable {
  readonly drawing: Drawing;
  readonly damage = new Damage();
  findings: Findings | undefined = undefined;
  /** What the findings' marks stand for. */
  overlay: Overlay = "none";
  private readonly route: Trail;
  /** The tiles that a large unit covers on its route. */
  private swept: ReadonlySet<number> = new Set();

  constructor(drawing: Drawing) {
    super();
    this.drawing = drawing;
    this.route = new Trail(drawing.editor.board, this.damage);
  }

  show(findings: Findings, overlay: Overlay, size: number): void {
    const { width } = this.drawing.editor.board.grid;
    const footprint = Array.from({ length: size ** 2 }, (_, n) => Math.floor(n / size) * width + (n % size));
    this.swept = new Set(size === 1 ? [] : [...findings.route].flatMap((at) => footprint.map((part) => at + part)));
    this.route.erase(this.findings?.route ?? []);
    this.route.draw(findings.route);
    this.findings = findings;
    this.overlay = overlay;
    this.damage.everywhere();
    this.changed();
  }

  sceneIn(palette: Palette): Scene {
    const { maze, board } = this.drawing.editor;
    return {
      maze,
      palette,
      damage: this.damage,
      lines: [{ trail: this.route, colour: palette.route, width: 0.16 }],
      floorColour: (tile) => {
        const colour = withTerrain(this.markColour(tile, palette), board.costOf(tile), palette);
        return this.swept.has(tile) ? mix(colour, palette.route, 0.18) : colour;
      },
    };
  }

  private markColour(tile: number, palette: Palette): Rgb {
    const mark = this.findings?.marks[tile] ?? NO_MARK;
    if (mark === NO_MARK) return palette.floor;
    if (this.overlay === "regions") return regionColour(mark, palette.floor);
    return { none: palette.floor, sight: palette.detour, range: palette.visited, cuts: palette.frontier }[this.overlay];
  }
}
