/* A program keeps what it prints into a file in a buffer. A crash would lose the last steps, which matter most. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "./files-in.ts";
import { IS_WINDOWS } from "./launch.ts";

/** A program built with AddressSanitizer would refuse to start under stdbuf. */
export const unbufferedEnvironment = (): NodeJS.ProcessEnv => ({
  PYTHONUNBUFFERED: "1",
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
});

/** Windows treats line buffering as full buffering, so there it is turned off. */
const FOR_STDIO = `#include <stdio.h>
__attribute__((constructor)) static void bearings_unbuffer(void) {
  setvbuf(stdout, 0, ${IS_WINDOWS ? "_IONBF" : "_IOLBF"}, BUFSIZ);
}
`;

/** `cout` has a buffer of its own only after `sync_with_stdio(false)`. */
const FOR_COUT = `#include <iostream>
static std::ios_base::fmtflags bearings_flags = std::cout.setf(std::ios_base::unitbuf);
`;

/** Writes an extra C or C++ source file that turns off buffering, so that the student's own files stay unchanged. */
export function unbufferingSource(files: readonly string[], folder: string): string {
  const path = join(folder, "bearings-unbuffer.c");
  const hasOwnBuffer = files.some((file) => textOf(file).includes("sync_with_stdio"));
  writeFileSync(path, hasOwnBuffer ? FOR_STDIO + FOR_COUT : FOR_STDIO);
  return path;
}
