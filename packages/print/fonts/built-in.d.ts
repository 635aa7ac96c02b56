/** The files of DejaVu Sans Bold and DejaVu Sans. */
export function loadFontFiles(): Promise<Uint8Array[]>;
