import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { IconButton } from "../ui/button.tsx";
import type { Camera } from "./camera.ts";
import { ZOOM_STEP } from "./maze-view.tsx";

export function ZoomButtons({ camera }: { readonly camera: Camera }): ReactNode {
  useChanges(camera);
  return (
    <div className="row zoom-buttons">
      <IconButton icon="minus" label="Zoom out" isIdle={camera.isFitted} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
      <IconButton icon="fit" label="Fit the maze" isIdle={camera.isFitted} onClick={() => camera.fit()} />
    </div>
  );
}
