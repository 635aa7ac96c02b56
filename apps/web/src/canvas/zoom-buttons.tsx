import { pageText } from "@bearings/messages/page";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { IconButton } from "../ui/button.tsx";
import type { Camera } from "./camera.ts";
import { ZOOM_STEP } from "./maze-view.tsx";

export function ZoomButtons({ camera }: { readonly camera: Camera }): ReactNode {
  useChanges(camera);
  return (
    <div className="row zoom-buttons">
      <IconButton
        icon="minus"
        label={pageText.zoomOut()}
        isIdle={camera.isFitted}
        onClick={() => camera.zoom(1 / ZOOM_STEP)}
      />
      <IconButton icon="plus" label={pageText.zoomIn()} onClick={() => camera.zoom(ZOOM_STEP)} />
      <IconButton icon="fit" label={pageText.fit()} isIdle={camera.isFitted} onClick={() => camera.fit()} />
    </div>
  );
}
