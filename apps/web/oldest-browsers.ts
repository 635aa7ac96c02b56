/** The oldest browsers that the playground supports. The build compiles for them, and a test checks the APIs that it uses. */
export const OLDEST_BROWSERS = { chrome: "111", edge: "111", firefox: "125", safari: "16.4" } as const;
