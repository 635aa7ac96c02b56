/** The files of DejaVu Sans Bold and DejaVu Sans. */
export function loadFontFiles(): Promise<Uint8Array[]>;

/** The file of Noto Sans SC Medium. One weight serves both headings and text, since each weight takes 1.6 MB. */
export function loadChineseFontFile(): Promise<Uint8Array>;
