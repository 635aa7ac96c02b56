// Runs one command after another in a thread that stays alive, so that Node starts and compiles the bundle only once.

import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";

const { entry, port, isDone } = workerData;
let runs = 0;

const replace = (name, value) => Object.defineProperty(process, name, { value, configurable: true });

/** Replaces an output stream. Returns a function that gives the text that was written to it. */
function capture(name) {
  const chunks = [];
  const write = (chunk, _, done) => done(null, chunks.push(Buffer.from(chunk)));
  replace(name, new Writable({ write }));
  return () => Buffer.concat(chunks).toString();
}

async function run({ args, input, env }) {
  const [stdout, stderr] = [capture("stdout"), capture("stderr")];
  replace("stdin", Readable.from([Buffer.from(input)]));
  Object.assign(process, { argv: [process.execPath, entry, ...args], env, exitCode: 0 });
  // The query makes Node evaluate the entry again. The chunks that it imports are reused.
  await import(`${pathToFileURL(entry)}?run=${runs++}`);
  process.removeAllListeners("SIGXFSZ");
  return { status: process.exitCode, stdout: stdout(), stderr: stderr() };
}

function answer(reply) {
  port.postMessage(reply);
  Atomics.store(isDone, 0, 1);
  Atomics.notify(isDone, 0);
}

port.on("message", (command) => run(command).then(answer, (error) => answer({ error })));
process.on("uncaughtException", (error) => answer({ error }));
