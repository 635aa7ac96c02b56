import { LESSON_SENTENCES } from "@bearings/view-models/sentences";
import { catalogue } from "../catalogue.ts";

export const lessonRefusals = catalogue("lessonRefusals", LESSON_SENTENCES);
