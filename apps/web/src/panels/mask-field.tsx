import type { ShapeName } from "@bearings/core";
import type { Mask } from "@bearings/core/internal/maze";
import type { ReactNode } from "react";
import { settings } from "../state/current.ts";
import { changeSettings } from "../state/playground.ts";
import { usualSize } from "../state/settings.ts";
import { useStore } from "../state/store.ts";
import { FileField } from "../ui/file-field.tsx";
import { inWorker } from "../worker/pool.ts";

/** Makes a maze under a mask, at a size that shows its outline. */
export function fitToMask(shape: ShapeName, source: Mask | File): void {
  changeSettings(async (signal) => {
    const mask = source instanceof File ? await inWorker(signal, (jobs) => jobs.readOutline(source)) : source;
    return { shape, mask, ...(await inWorker(signal, (jobs) => jobs.sizeForMask(shape, mask))) };
  });
}

export function MaskField(): ReactNode {
  const { shape, mask } = useStore(settings);
  return (
    <FileField
      label="Mask"
      isSet={mask !== undefined}
      onChange={(file) => (file ? fitToMask(shape, file) : changeSettings({ mask: undefined, ...usualSize(shape) }))}
    />
  );
}
