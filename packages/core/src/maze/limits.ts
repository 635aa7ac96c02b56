import { BearingsError } from "../errors/bearings-error.ts";
import { notice } from "../errors/sentences.ts";

/** With this limit, a position and a few flag bits fit in one 32-bit integer. */
export const MAX_POSITIONS: number = 2 ** 27;

/**
 * Throws if a maze is too large. Call it before allocating. `subject` names the maze in the message, as in "a 9x9
 * maze".
 */
export function checkPositionCount(count: number, subject: string, limit: number = MAX_POSITIONS): void {
  if (count <= limit) return;
  const side = Math.floor(Math.sqrt(limit));
  throw new BearingsError("too-large", notice("too-many-positions", { subject, limit, side }));
}
