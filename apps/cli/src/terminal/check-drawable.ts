import { BearingsError, type ShapeName } from "@bearings/core";
import { hasTextForm } from "@bearings/render-ascii";

export function checkDrawable(shape: ShapeName): void {
  if (hasTextForm(shape)) return;
  const advice = "use blocks or square, or play and watch it in the playground";
  throw new BearingsError("unsupported", `a terminal cannot draw a ${shape} maze; ${advice}`);
}
