import { judgeText } from "@bearings/messages/judge";
import type { Command } from "commander";
import { defineCommand } from "../options/define-command.ts";
import { classFlags, type JudgeFlags, runFlags, taskFlags } from "../options/judge-flags.ts";

export function addJudge(program: Command): void {
  const command = defineCommand(program, {
    name: "judge",
    summary: judgeText.judge(),
    flags: {
      [judgeText.exerciseHeading()]: taskFlags(),
      [judgeText.runHeading()]: runFlags(),
      [judgeText.classHeading()]: classFlags(),
    },
    examples: [
      "bearings judge --exercise acwing-844 -- ./a.out",
      "bearings judge --layout '{h} {w}\\n{grid}' --tiles '#.' --answer cells --size 1..40 -- python3 maze.py",
      "bearings judge --exercise acwing-844 --each 'class/*' --csv -- java -cp {each} Main",
      "bearings judge --exercise abc007-c --cases 20 --write-cases cases",
    ],
  });
  command
    .usage("[options] -- command...")
    .argument("[command...]", judgeText.command({ mark: "{file}" }))
    .action(async (words: string[]) => {
      const { runJudge } = await import("../judge/run-judge.ts");
      await runJudge(words, command.optsWithGlobals<JudgeFlags>());
    });
}
