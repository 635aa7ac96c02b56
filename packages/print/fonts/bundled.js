// For Vite and esbuild, which turn these imports into data URLs, so that the fonts travel inside the bundle.

import { decodeFromBase64DataUri } from "pdf-lib";

export async function loadFontFiles() {
  const files = await Promise.all([
    import("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?inline"),
    import("dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline"),
  ]);
  return files.map((file) => decodeFromBase64DataUri(file.default));
}

export async function loadChineseFontFile() {
  const file = await import("@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-500-normal.woff?inline");
  return decodeFromBase64DataUri(file.default);
}
