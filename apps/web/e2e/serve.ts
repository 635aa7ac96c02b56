import { join } from "node:path";
import { preview } from "vite";

/** Serves the built site on a free port, under a sub-path so that any absolute address in it would fail. */
export default async function serve(): Promise<() => Promise<void>> {
  const root = join(import.meta.dirname, "..");
  const server = await preview({
    root,
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "warn",
  });
  process.env.PLAYGROUND_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
