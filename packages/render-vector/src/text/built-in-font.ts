/// <reference path="./font-files.d.ts" />
import { decodeFromBase64DataUri } from "pdf-lib";
import { type Face, openFace, type Role } from "./face.ts";

/** DejaVu Sans, in two weights. */
export async function builtInFaces(): Promise<Record<Role, Face>> {
  const files = await Promise.all([
    import("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?inline"),
    import("dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline"),
  ]);
  const [heading, text] = files.map((file) => openFace(decodeFromBase64DataUri(file.default)));
  return { heading, text };
}
