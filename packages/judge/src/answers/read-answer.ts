import type { Task } from "../task.ts";
import type { Answer } from "./answer.ts";
import { findPath } from "./find-path.ts";

/** An answer, and where in the text it ends. */
interface Found {
  readonly answer: Answer;
  readonly end: number;
}

/** Without colours, Windows line ends, or full-width digits and brackets. */
export const plainOutput = (text: string): string => text.replace(/\p{Cc}\[[\d;]*[a-z]|\r/giu, "").normalize("NFKC");

/** The last answer in a program's output, which may also hold prompts and remarks. */
export function readAnswer(output: string, stderr: string, task: Task): Answer | undefined {
  const found = findAnswer(output, task);
  if (task.none === undefined) return found?.answer;
  const none = plainOutput(task.none);
  // Words cover the rest of their line, as in "No route after 12 steps". A number is only one more number.
  const isWords = /\p{L}/u.test(none);
  const said = lastMatch(output, phrase(none, "i"));
  const reach = said === undefined ? -1 : isWords ? endOfLine(output, said.index) : said.index + said[0].length;
  // A prompt such as "Enter no. of rows: " may share its line with the answer too.
  const isInPassing =
    said !== undefined &&
    found !== undefined &&
    found.end > said.index + said[0].length &&
    isPrompt(output.slice(said.index, found.end));
  if (reach >= (found?.end ?? 0) && !isInPassing) return { kind: "none" };
  return complainsOfNoRoute(stderr, task) && (isWords || found === undefined) ? { kind: "none" } : found?.answer;
}

/** Whether the last message on standard error says so. The frames of an exception's stack are no message. */
export function complainsOfNoRoute(stderr: string, task: Task): boolean {
  if (task.none === undefined) return false;
  const none = plainOutput(task.none);
  const messages = plainOutput(stderr)
    .split("\n")
    .filter((line) => /^(?!Node\.js v)\S/.test(line));
  const last = messages.at(-1)?.trim() ?? "";
  return last.toLowerCase() === none.toLowerCase() || (/\p{L}/u.test(none) && phrase(none, "").test(last));
}

const isPrompt = (text: string): boolean => /[:?>]/.test(text);

function endOfLine(text: string, index: number): number {
  const end = text.indexOf("\n", index);
  return end === -1 ? text.length : end;
}

/** Matches the text as whole words or a whole number, however it is spaced. */
function phrase(text: string, flags: string): RegExp {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+");
  return new RegExp(`(?<![\\w.-])${literal}(?!\\w|\\.\\d)`, `g${flags}`);
}

function lastMatch(text: string, pattern: RegExp): RegExpExecArray | undefined {
  let last: RegExpExecArray | undefined;
  for (const match of text.matchAll(pattern)) last = match;
  return last;
}

function findAnswer(text: string, task: Task): Found | undefined {
  switch (task.answer) {
    case "moves":
    case "cells": {
      const number = lastMatch(text, WHOLE_NUMBER);
      return number && { answer: { kind: "count", count: Number(number[0]) }, end: number.index + number[0].length };
    }
    case "path": {
      const run = findPath(text, task.layout.base);
      return run && { answer: { kind: "path", points: run.points }, end: run.end };
    }
    case "letters":
      return findLetters(text, task);
    case "yesno":
      return findYesOrNo(text, task);
  }
}

/** Not a fraction, a part of a name, or a time taken. */
const WHOLE_NUMBER = /(?<![\w]|\d\.)-?\d+(?:\.0+)?(?!\d|\.\d|\s?(?:[mnuμ]?s|(?:milli)?sec(?:ond)?s?)\b|\s?毫?秒)/g;

const MOVES = /\b(?:[LRUD]+|[lrud]+|[Ll]eft|[Rr]ight|[Uu]p|[Dd]own|LEFT|RIGHT|UP|DOWN)\b(?!')/g;

/** The last run of LRUD, packed or parted, and the count that goes with it. */
function findLetters(text: string, { layout }: Task): Found | undefined {
  let [letters, begin, end] = ["", 0, 0];
  for (const { 0: word, index } of text.matchAll(MOVES)) {
    if (letters === "" || /[\p{L}\d]/u.test(text.slice(end, index))) [letters, begin] = ["", index];
    letters += (/[^lrud]/i.test(word) ? word[0] : word).toUpperCase();
    end = index + word.length;
  }
  if (letters === "") return undefined;
  const before = text.slice(0, begin);
  const yes = lastMatch(before, /\byes\b/gi);
  const count =
    yes === undefined
      ? /^-?\d+$/.exec(before.trimEnd().split("\n").at(-1) ?? "")
      : lastMatch(before.slice(yes.index), WHOLE_NUMBER);
  if (count) return { answer: { kind: "letters", letters, count: Number(count[0]) }, end };
  // An exercise that asks for the count is not answered without it.
  if (layout.exercise?.answer !== "letters") return { answer: { kind: "letters", letters }, end };
  const elsewhere = lastMatch(text, WHOLE_NUMBER);
  return elsewhere && { answer: { kind: "letters", letters, count: Number(elsewhere[0]) }, end };
}

function findYesOrNo(text: string, { none = "" }: Task): Found | undefined {
  const word = lastMatch(text, /\b(?:(yes|true)|no|false)\b/gi) ?? lastMatch(text, /(?:^|\s)(?:(1)|0)(?=\s*$)/g);
  if (word) return { answer: { kind: word[1] === undefined ? "none" : "yes" }, end: word.index + word[0].length };
  // With words of the task's own for no, the words for yes are unknown, and any will do.
  return /^(no|false|0)$/i.test(none) || text.trim() === "" ? undefined : { answer: { kind: "yes" }, end: 0 };
}
