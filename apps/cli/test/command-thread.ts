import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

const LONGEST_MILLISECONDS = 120_000;

/** Starts command-worker.js. Returns a function that runs a command there, and waits for its status and output. */
export function commandThread(entry) {
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  const { port1, port2: port } = new MessageChannel();
  const options = { workerData: { entry, port, isDone }, transferList: [port], execArgv: [] };
  new Worker(new URL("command-worker.js", import.meta.url), options).unref();

  return ({ cwd, ...command }) => {
    const home = process.cwd();
    // Threads share one working directory, and only the main one may change it.
    process.chdir(cwd);
    Atomics.store(isDone, 0, 0);
    port1.postMessage(command);
    const outcome = Atomics.wait(isDone, 0, 0, LONGEST_MILLISECONDS);
    process.chdir(home);
    if (outcome === "timed-out") throw new Error(`bearings ${command.args.join(" ")} did not end`);
    const { error, ...result } = receiveMessageOnPort(port1).message;
    if (error) throw error;
    return result;
  };
}
