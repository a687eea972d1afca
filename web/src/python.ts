// The page's side of the worker: one job at a time, stopping it, and starting again if it dies.

import type { FromWorker, Request, ToWorker, Wish } from "./messages";
import { Relay } from "./relay";

export type State = "loading" | "ready" | "running" | "reading" | "failed";

/** On a slow machine, it takes long to leave a deep recursion. */
const PATIENCE_MS = 15_000;
const PAUSES_MS = [0, 2000, 5000];
const SNAPSHOT_MS = 15_000;

interface Listener {
  /** Is asked only as the job starts, since the one before may have changed the files. */
  requestFor(wish: Wish): Request;
  onState(state: State): void;
  onStart(request: Request): void;
  onMessage(message: FromWorker, request: Request | undefined): void;
  onNote(text: string): void;
}

export class Python {
  state: State = "loading";
  private worker: Worker | undefined;
  private isReady = false;
  private isShortOfMemory = false;
  private failures = 0;
  private job: { request: Request; flag: string } | undefined;
  private waiting: Wish[] = [];
  private readonly relay = new Relay();

  constructor(private readonly listener: Listener) {}

  get isBusy(): boolean {
    return [this.job?.request, ...this.waiting].some((each) => each && each.type !== "lint");
  }

  /** Whether a program is running, or about to, that might ask for a line. */
  get mayAsk(): boolean {
    const jobs = [this.job?.request, ...this.waiting];
    return this.isReady && jobs.some((each) => each?.type === "run" || each?.type === "evaluate");
  }

  /** The snapshot needs the service worker for the keyboard, and may be to blame for a failure. */
  start(): void {
    const name = this.failures || !navigator.serviceWorker?.controller ? "plain" : "";
    const worker = new Worker(new URL("python.js", import.meta.url), { type: "module", name });
    [this.worker, this.isReady, this.isShortOfMemory, this.job] = [worker, false, false, undefined];
    worker.onerror = () => this.bury(worker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(worker, data);
    this.next();
  }

  /** Linting gives way to anything else, and only its latest request is kept. */
  ask(wish: Wish): void {
    this.waiting = [...this.waiting.filter((each) => each.type !== "lint"), wish];
    if (this.job?.request.type === "lint") URL.revokeObjectURL(this.job.flag);
    if (this.state !== "failed") this.next();
    else if (wish.type !== "lint") this.start();
  }

  giveLine(line: string | false): void {
    this.send({ type: "line", line });
    this.relay.answer(line);
    this.enter("running");
  }

  stop(): void {
    const { job, worker } = this;
    this.waiting = this.waiting.filter((each) => each.type === "lint");
    if (job && worker && job.request.type !== "lint") {
      URL.revokeObjectURL(job.flag);
      if (this.state === "reading") this.giveLine(false);
      setTimeout(() => this.job === job && this.bury(worker, "would not stop"), PATIENCE_MS);
    } else if (this.state !== "failed") {
      this.next();
    }
  }

  private hear(worker: Worker, message: FromWorker): void {
    if (worker !== this.worker) return;
    const request = this.job?.request;
    this.listener.onMessage(message, request);
    if (message.type === "restoring") {
      setTimeout(() => this.isReady || this.bury(worker), SNAPSHOT_MS);
    } else if (message.type === "ready") {
      this.isReady = true;
      navigator.locks?.request(message.lock, () => this.bury(worker));
      this.next();
    } else if (message.type === "reading") {
      this.relay.expect(message.question);
      this.enter("reading");
    } else if (message.type === "short of memory") {
      this.isShortOfMemory = true;
    } else if (message.type === "done") {
      if (message.wasStopped && request?.type !== "lint" && request?.type !== "table") {
        this.listener.onNote("Stopped. Your definitions are kept.");
      }
      URL.revokeObjectURL(this.job?.flag ?? "");
      this.job = undefined;
      this.next();
    } else if (message.type === "died") {
      this.bury(worker);
    }
  }

  private next(): void {
    const wish = this.isReady && !this.job && this.waiting.shift();
    if (wish) {
      const flag = URL.createObjectURL(new Blob(["go on"], { type: "text/plain" }));
      this.job = { request: this.listener.requestFor(wish), flag };
      this.listener.onStart(this.job.request);
      this.send({ type: "job", ...this.job, hasRelay: this.relay.isPossible });
    }
    if (this.state !== "reading" || !this.job) {
      this.enter(!this.isReady ? "loading" : this.isBusy ? "running" : "ready");
    }
  }

  private bury(worker: Worker, cause = "stopped working"): void {
    if (worker !== this.worker) return;
    worker.terminate();
    this.worker = undefined;
    const pause = PAUSES_MS[this.failures++];
    if (this.isReady) {
      const why = this.isShortOfMemory ? "ran out of memory" : cause;
      this.listener.onNote(
        `Scheme ${why}, and has been started again. Your files are safe: press Run to load one.`,
      );
      this.failures = 1;
      this.start();
    } else if (pause !== undefined) {
      if (this.failures === 2) this.listener.onNote("Scheme did not arrive whole. Trying again…");
      setTimeout(() => this.start(), pause);
    } else {
      this.waiting = [];
      adviceOnFailure().then((advice) => this.listener.onNote(advice));
      this.enter("failed");
    }
  }

  private enter(state: State): void {
    this.state = state;
    this.listener.onState(state);
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}

/** A host keeps only its newest release. */
async function adviceOnFailure(): Promise<string> {
  const page = await fetch("./", { cache: "no-store" }).catch(() => undefined);
  const release = new URL(import.meta.url).pathname.split("/").at(-2) ?? "";
  if (page?.ok && !(await page.text()).includes(release)) {
    return "This site has a new release. Reload the page. Your files are kept.";
  }
  return "Scheme could not be loaded. Check the connection, and press Run.";
}
