import { JUDGE_SENTENCES } from "@bearings/judge/sentences";
import { catalogue } from "../catalogue.ts";

export const judgeRefusals = catalogue("judgeRefusals", JUDGE_SENTENCES);
