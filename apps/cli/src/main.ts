#!/usr/bin/env node
import { commandText } from "@bearings/messages/command";
import { reportFailure, say, stopOnBrokenOutput } from "./io/failure.ts";
import { forgetInputs } from "./io/inputs.ts";
import { createProgram } from "./program.ts";
import { chooseLanguage } from "./terminal/language.ts";

stopOnBrokenOutput();
// The tests run this file many times in one thread.
forgetInputs();
if (!(await chooseLanguage(process.argv.slice(2)))) say(commandText.chineseNeedsUtf8());
await createProgram().parseAsync().catch(reportFailure);
