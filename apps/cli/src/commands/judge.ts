import { judgeText } from "@bearings/messages/judge";
import { studentText } from "@bearings/messages/student";
import type { Command } from "commander";
import { defineCommand } from "../options/define-command.ts";
import { classFlags, type JudgeFlags, runFlags, taskFlags } from "../options/judge-flags.ts";
import { programFlags } from "../options/program-flags.ts";

export function addJudge(program: Command): void {
  const command = defineCommand(program, {
    name: "judge",
    summary: judgeText.judge(),
    flags: {
      [judgeText.exerciseHeading()]: taskFlags(),
      [studentText.heading()]: programFlags(),
      [judgeText.runHeading()]: runFlags(),
      [judgeText.classHeading()]: classFlags(),
    },
    examples: [
      "bearings judge --exercise acwing-844 --source maze.c",
      "bearings judge --exercise acwing-844 -- ./a.out",
      "bearings judge --layout '{h} {w}\\n{grid}' --tiles '#.' --answer cells --size 1..40 -- python3 maze.py",
      "bearings judge --task generate --layout '{w} {h}' --source Maze.java",
      "bearings judge --exercise acwing-844 --each 'class/*.c' --csv",
      "bearings judge --exercise acwing-1076 --size 1..50 --package kattis -o maze.zip",
      "bearings judge --exercise abc007-c --cases 20 --write-cases cases",
    ],
  });
  command
    .usage("[options] [-- command...]")
    .argument("[command...]", judgeText.command({ mark: "{file}" }))
    .action(async (words: string[]) => {
      const { runJudge } = await import("../judge/run-judge.ts");
      await runJudge(words, command.optsWithGlobals<JudgeFlags>());
    });
}
