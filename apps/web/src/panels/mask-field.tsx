import type { ShapeName } from "@bearings/core";
import type { Mask } from "@bearings/core/internal/maze";
import { fieldText } from "@bearings/messages/fields";
import type { ReactNode } from "react";
import { settings } from "../state/current.ts";
import { changeSettings } from "../state/playground.ts";
import { type Settings, usualSize } from "../state/settings.ts";
import { useStore } from "../state/store.ts";
import { FileField } from "../ui/file-field.tsx";
import { inWorker } from "../worker/pool.ts";

/** The settings for a shape under a mask, at a size that shows its outline, or for the shape alone. */
export async function fitted(
  shape: ShapeName,
  mask: Mask | undefined,
  signal: AbortSignal,
): Promise<Partial<Settings>> {
  const size = mask ? await inWorker(signal, (jobs) => jobs.sizeForMask(shape, mask)) : usualSize(shape);
  return { shape, mask, ...size };
}

function changeMask(file: File | undefined): void {
  changeSettings(async ({ shape }, signal) =>
    fitted(shape, file && (await inWorker(signal, (jobs) => jobs.readOutline(file))), signal),
  );
}

export function MaskField(): ReactNode {
  return <FileField label={fieldText.mask()} isSet={useStore(settings).mask !== undefined} onChange={changeMask} />;
}
