import { PALETTES, type Palette } from "@bearings/render";
import { useStore } from "../state/store.ts";
import { theme } from "../state/theme.ts";

export { css, heatColour, mix, type Palette, type Rgb, withTerrain } from "@bearings/render";

export const usePalette = (): Palette => PALETTES[useStore(theme)];
