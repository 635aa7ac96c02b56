import { BearingsError, type ShapeName } from "@bearings/core";
import { gameCommandText } from "@bearings/messages/game-commands";
import { hasTextForm } from "@bearings/render-ascii";

export function checkDrawable(shape: ShapeName): void {
  if (!hasTextForm(shape)) throw new BearingsError("unsupported", gameCommandText.cannotDraw({ shape }));
}
