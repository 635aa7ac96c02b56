/** Does some work, stopping near `deadline`, and returns whether it wants the next frame too. */
export type FrameTask = (deadline: number, now: number) => boolean;

/** Each of the two stages gets this much of a frame, however many tasks share it. */
const STAGE_MILLISECONDS = 6;

const stages = { advance: new Set<FrameTask>(), paint: new Set<FrameTask>() };
let isRequested = false;

/** Runs a task in every frame until it is done. What `advance` changes is painted in the same frame. */
export function everyFrame(stage: keyof typeof stages, task: FrameTask): void {
  stages[stage].add(task);
  requestFrame();
}

export function stopFrames(task: FrameTask): void {
  for (const tasks of Object.values(stages)) tasks.delete(task);
}

function requestFrame(): void {
  if (!isRequested) requestAnimationFrame(runFrame);
  isRequested = true;
}

function runFrame(now: number): void {
  isRequested = false;
  for (const tasks of Object.values(stages)) {
    const share = STAGE_MILLISECONDS / tasks.size;
    for (const task of [...tasks]) {
      tasks.delete(task);
      if (task(performance.now() + share, now)) tasks.add(task);
    }
  }
  if (stages.advance.size + stages.paint.size > 0) requestFrame();
}
