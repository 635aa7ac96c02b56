export * from "../errors/checks.ts";
export { nearestName } from "../errors/nearest-name.ts";
export * from "../errors/refusal.ts";
