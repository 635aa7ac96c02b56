export * from "../errors/checks.ts";
export * from "../errors/refusal.ts";
