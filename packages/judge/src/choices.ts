// What a command's flags need to know. It is an entry of its own, so that the command starts without loading the judge.

export const ANSWER_KINDS = ["moves", "cells", "path", "letters", "grid", "yesno"] as const;

export type AnswerKind = (typeof ANSWER_KINDS)[number];

export const DEFAULT_CASES = 80;

/** The online judges for which a package can be made. */
export const SYSTEMS = ["hydro", "kattis", "gradescope"] as const;

export type System = (typeof SYSTEMS)[number];
