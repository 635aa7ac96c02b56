import type { Point } from "@bearings/core";
import { type Board, NONE } from "@bearings/core/internal/maze";
import { UNIT_STATUSES } from "@bearings/view-models/crowd";
import type { CrowdPlayer } from "@bearings/view-models/sandbox";
import { type ReactNode, useEffect, useRef } from "react";
import type { Camera } from "../canvas/camera.ts";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";
import { css, type Palette } from "../canvas/palette.ts";
import { useChanges } from "../state/store.ts";

/** In tiles, and at least in CSS pixels. */
const UNIT_RADIUS = 0.36;
const LEAST_UNIT_RADIUS = 1.5;
/** A longer move is a jump over a link, which is not slid along. */
const LONGEST_SLIDE = 1.8;
const DOOR_COLOUR = "#a8672b";

interface Props {
  readonly board: Board;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly player: CrowdPlayer;
  readonly doors: readonly number[];
  /** The first end of a link that waits for its second, or NONE. */
  readonly linkFrom: number;
}

/** Units and doors, on a canvas of their own, so that the map beneath is not painted again as they move. */
export function Figures(props: Props): ReactNode {
  const { camera, player } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastFrame = useRef<number>(undefined);
  useChanges(camera);
  useChanges(player);
  useEffect(() => {
    const frame: FrameTask = (_, now) => {
      const isSliding = player.tick(now - (lastFrame.current ?? now));
      lastFrame.current = isSliding ? now : undefined;
      if (canvas.current !== null) paint(canvas.current, props);
      return isSliding;
    };
    everyFrame("advance", frame);
    return () => stopFrames(frame);
  });
  return <canvas ref={canvas} className="figures" style={{ ...camera.view, left: -camera.x, top: -camera.y }} />;
}

function paint(canvas: HTMLCanvasElement, props: Props): void {
  const { view, scale, x, y } = props.camera;
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(scale, 0, 0, scale, x, y);
  paintDoors(context, props);
  paintUnits(context, props);
}

function paintDoors(context: CanvasRenderingContext2D, { board, doors, linkFrom, palette }: Props): void {
  context.lineWidth = 0.12;
  context.fillStyle = DOOR_COLOUR;
  context.strokeStyle = DOOR_COLOUR;
  for (const door of doors) {
    const { x, y } = board.grid.centre(door);
    context.strokeRect(x - 0.38, y - 0.38, 0.76, 0.76);
    if (!board.isFloor(door)) context.fillRect(x - 0.38, y - 0.38, 0.76, 0.76);
  }
  if (linkFrom === NONE) return;
  context.strokeStyle = css(palette.sign);
  context.beginPath();
  addDisc(context, board.grid.centre(linkFrom), UNIT_RADIUS);
  context.stroke();
}

/** The two sides differ in shape as well as in colour. A unit that cannot get on is hollow. */
function paintUnits(context: CanvasRenderingContext2D, { board: { grid }, camera, player }: Props): void {
  const { from, to, share } = player;
  if (from === undefined || to === undefined) return;
  const radius = Math.max(UNIT_RADIUS, LEAST_UNIT_RADIUS / camera.scale);
  for (const [unit, position] of to.positions.entries()) {
    const [before, after] = [grid.centre(from.positions[unit]), grid.centre(position)];
    const left = Math.hypot(after.x - before.x, after.y - before.y) > LONGEST_SLIDE ? 0 : 1 - share;
    const at = { x: after.x + left * (before.x - after.x), y: after.y + left * (before.y - after.y) };
    const status = UNIT_STATUSES[to.statuses[unit]];
    const isOutbound = unit < to.outbound;
    context.fillStyle = isOutbound ? "#2f7fe0" : "#d9539b";
    context.strokeStyle = context.fillStyle;
    context.beginPath();
    if (isOutbound) addDisc(context, at, radius);
    else context.roundRect(at.x - 0.9 * radius, at.y - 0.9 * radius, 1.8 * radius, 1.8 * radius, radius / 3);
    if (status === "stuck" || status === "unreachable") context.stroke();
    else context.fill();
  }
}

function addDisc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.arc(x, y, radius, 0, 2 * Math.PI);
}
