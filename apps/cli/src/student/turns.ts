import { availableParallelism } from "node:os";

interface Waiter {
  readonly isAlone: boolean;
  readonly start: () => void;
}

const waiting: Waiter[] = [];
let running = 0;
let most = Infinity;
let isReserved = false;

/** Lets processes run side by side, in the order in which they ask. One that must be alone waits for all the others to end. */
export async function inTurn<Result>(isAlone: boolean, work: () => Promise<Result>): Promise<Result> {
  // A run has timed out, so from now on run at most one process for each processor.
  if (isAlone) most = availableParallelism();
  await new Promise<void>((start) => {
    waiting.push({ isAlone, start });
    admit();
  });
  try {
    return await work();
  } finally {
    running--;
    isReserved = false;
    admit();
  }
}

function admit(): void {
  while (waiting.length > 0 && !isReserved && running < (waiting[0].isAlone ? 1 : most)) {
    const [next] = waiting.splice(0, 1);
    running++;
    isReserved = next.isAlone;
    next.start();
  }
}
