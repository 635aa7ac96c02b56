/** Vite and esbuild both turn such an import into a data URL, so the font travels inside the bundle. */
declare module "*.ttf?inline" {
  const dataUrl: string;
  export default dataUrl;
}
