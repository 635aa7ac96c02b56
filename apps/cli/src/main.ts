#!/usr/bin/env node
import { reportFailure, stopOnBrokenOutput } from "./io/failure.ts";
import { createProgram } from "./program.ts";

stopOnBrokenOutput();
await createProgram().parseAsync().catch(reportFailure);
