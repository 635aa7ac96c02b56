#!/usr/bin/env node
import { commandText } from "@bearings/messages/command";
import { reportFailure, say, stopOnBrokenOutput } from "./io/failure.ts";
import { createProgram } from "./program.ts";
import { chooseLanguage } from "./terminal/language.ts";

stopOnBrokenOutput();
if (!(await chooseLanguage(process.argv.slice(2)))) say(commandText.chineseNeedsUtf8());
await createProgram().parseAsync().catch(reportFailure);
