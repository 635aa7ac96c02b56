export * from "../errors/checks.ts";
export { nearestName } from "../errors/nearest-name.ts";
export * from "../errors/notice.ts";
export { MAKING_SENTENCES, MAP_SENTENCES, UNIT_SENTENCES } from "../errors/sentences.ts";
