// The page's side of the worker: one job at a time, stopping it, and starting again if it dies.

import type { FromWorker, Request, ToWorker } from "./messages";

export type State = "loading" | "ready" | "running" | "reading" | "failed";

const PATIENCE_MS = 4000;

interface Listener {
  onState(state: State): void;
  onStart(request: Request): void;
  onMessage(message: FromWorker, request: Request | undefined): void;
  onNote(text: string): void;
}

export class Python {
  state: State = "loading";
  private worker: Worker | undefined;
  private isReady = false;
  private job: { request: Request; flag: string } | undefined;
  private waiting: Request[] = [];

  constructor(private readonly listener: Listener) {}

  get isBusy(): boolean {
    return [this.job?.request, ...this.waiting].some((each) => each && each.type !== "lint");
  }

  start(): void {
    const worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    [this.worker, this.isReady, this.job] = [worker, false, undefined];
    worker.onerror = () => this.bury(worker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(worker, data);
    this.next();
  }

  /** Linting gives way to anything else, and only its latest request is kept. */
  ask(request: Request): void {
    this.waiting = [...this.waiting.filter((each) => each.type !== "lint"), request];
    if (this.job?.request.type === "lint") URL.revokeObjectURL(this.job.flag);
    if (this.worker) this.next();
    else if (request.type !== "lint") this.start();
  }

  giveLine(line: string | false): void {
    this.send({ type: "line", line });
    this.enter("running");
  }

  stop(): void {
    const { job, worker } = this;
    this.waiting = this.waiting.filter((each) => each.type === "lint");
    if (job && worker && job.request.type !== "lint") {
      URL.revokeObjectURL(job.flag);
      if (this.state === "reading") this.giveLine(false);
      setTimeout(() => this.job === job && this.bury(worker), PATIENCE_MS);
    } else {
      this.next();
    }
  }

  private hear(worker: Worker, message: FromWorker): void {
    if (worker !== this.worker) return;
    const request = this.job?.request;
    this.listener.onMessage(message, request);
    if (message.type === "ready") {
      this.isReady = true;
      navigator.locks?.request(message.lock, () => this.bury(worker));
      this.next();
    } else if (message.type === "reading") {
      this.enter("reading");
    } else if (message.type === "done") {
      if (message.wasStopped && request?.type !== "lint") {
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
    const request = this.isReady && !this.job && this.waiting.shift();
    if (request) {
      this.job = { request, flag: URL.createObjectURL(new Blob(["go on"])) };
      this.listener.onStart(request);
      this.send({ type: "job", ...this.job });
    }
    if (this.state !== "reading" || !this.job) {
      this.enter(!this.isReady ? "loading" : this.isBusy ? "running" : "ready");
    }
  }

  private bury(worker: Worker): void {
    if (worker !== this.worker) return;
    worker.terminate();
    this.worker = undefined;
    if (this.isReady) {
      this.listener.onNote(
        "Scheme stopped working, and has been started again. Your files are safe: press Run to load one.",
      );
      this.start();
    } else {
      this.waiting = [];
      this.listener.onNote(
        "Scheme could not be loaded. Check the connection, and reload the page.",
      );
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
