/*
 * A learner's code runs in a worker that a sandboxed frame starts. The frame has an origin of its own, so the worker sees
 * none of the page's storage, and the worker takes over the frame's policy, which lets it load and send nothing.
 */
import { type CodeJob, runJob } from "@bearings/view-models/code";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame's script starts the worker from the source that it is sent, and passes the port to it. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
};
</script>`;

const WORKER = `const runJob = ${runJob};
onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => port.postMessage(runJob(data));
  port.postMessage("ready");
};`;

/**
 * Code stops itself at its time limit. If it is stuck in one call, such as a regular expression, it is ended this much
 * later.
 */
const GRACE_MILLISECONDS = 2000;
const START_MILLISECONDS = 30_000;

const STUCK = { ending: { kind: "time-limit" }, steps: [], output: "" };

/** The next message on a port, or `otherwise` if none comes in time. */
function nextOn(port: MessagePort, milliseconds: number, otherwise: unknown): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, otherwise);
    port.onmessage = ({ data }): void => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

/** Runs jobs one after another, until it is closed. */
export class Cage {
  private frame: HTMLIFrameElement | undefined;
  private port: Promise<MessagePort> | undefined;
  private readonly signal: AbortSignal;
  private readonly failure: string;

  /** It closes when `signal` aborts. `failure` is the message for a browser in which the worker does not start. */
  constructor(signal: AbortSignal, failure: string) {
    this.signal = signal;
    this.failure = failure;
    signal.addEventListener("abort", () => this.close());
  }

  readonly run = async (job: CodeJob): Promise<unknown> => {
    this.signal.throwIfAborted();
    this.port ??= this.open();
    const port = await this.port;
    port.postMessage(job);
    const result = await nextOn(port, job.milliseconds + GRACE_MILLISECONDS, STUCK);
    if (result === STUCK) this.close();
    return result;
  };

  /** The worker ends with its frame. */
  close(): void {
    this.frame?.remove();
    this.port = undefined;
  }

  private async open(): Promise<MessagePort> {
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = FRAME;
    frame.onload = (): void => frame.contentWindow?.postMessage(WORKER, "*", [port2]);
    this.frame = frame;
    document.body.append(frame);
    if ((await nextOn(port1, START_MILLISECONDS, undefined)) === undefined) throw new Error(this.failure);
    return port1;
  }
}
