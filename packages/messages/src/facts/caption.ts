import { lessonText } from "../en/lesson.ts";
import { inEnglish } from "../language.ts";
import { titleOf } from "./terms.ts";

interface LaneFacts {
  readonly name: string;
  readonly state: string;
  readonly work: number;
  readonly moves: number;
  readonly cost: number;
}

/** The lines above and below a maze in a GIF. They are English, since the built-in font has no Chinese. */
export function captionOf({ name, state, work, moves, cost }: LaneFacts): { title: string; status: string } {
  return inEnglish(() => ({
    title: titleOf(name),
    status: lessonText.caption({
      state: state === "gave-up" ? "gaveUp" : state,
      work,
      moves,
      cost,
      hasCost: cost !== moves,
    }),
  }));
}
