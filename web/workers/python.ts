// The worker that runs the Python package.

import type { loadPyodide, PyodideInterface } from "pyodide";
import type { FromWorker, Job, ToWorker } from "../src/messages";
import { limitMemory, limitStack, makeFreeingSafe } from "./limits";
import { Outbox } from "./outbox";
import START from "./start.py";

declare const ARCHIVES: string[];
declare const EXAMPLE_DATA: Record<string, string>;

const SIGINT = 2;
const LOOK_MS = 100;
const AGAIN_MS = 700;
const FOLDER = "/home/files";
const CAN_WAIT = "Suspending" in WebAssembly;

const post = (message: FromWorker) => postMessage(message);
const outbox = new Outbox((pieces, isTrimmed) => post({ type: "shown", pieces, isTrimmed }));
let job: Job | undefined;
let nextLook = 0;
let giveLine: ((line: string | false) => void) | undefined;

/**
 * A busy worker gets no messages, and shared memory needs headers that a plain host does not send.
 * But it can still fetch a blob, and so the page says "stop" by revoking one.
 */
function isToldToStop(flag: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", flag, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

/** Python reads this every few instructions, to see whether a signal has come. */
const signals = {
  get 0(): number {
    if (!job || performance.now() < nextLook) return 0;
    outbox.flushIfDue();
    const mustStop = isToldToStop(job.flag);
    nextLook = performance.now() + (mustStop ? AGAIN_MS : LOOK_MS);
    return mustStop ? SIGINT : 0;
  },
  set 0(_: number) {},
};

function readLine(): Promise<string | false> {
  outbox.flush();
  post({ type: "reading" });
  return new Promise((resolve) => {
    giveLine = (line) => {
      nextLook = performance.now() + AGAIN_MS;
      resolve(line);
    };
  });
}

function send(json: string): void {
  const event = JSON.parse(json);
  if (["findings", "names", "progress"].includes(event.type)) post(event);
  else outbox.add(event);
}

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}

async function loadPython(): Promise<PyodideInterface> {
  const address = "./pyodide.mjs";
  const load: typeof loadPyodide = (await import(address)).loadPyodide;
  const [python, ...archives] = await Promise.all([load(), ...ARCHIVES.map(download)]);
  (python as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = die;
  const extractDir = python.runPython("import gc, site; gc.disable(); site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir });
  python.FS.mkdirTree(`${FOLDER}/examples`);
  for (const [name, text] of Object.entries(EXAMPLE_DATA)) {
    python.FS.writeFile(`${FOLDER}/examples/${name}`, text);
  }
  return python;
}

async function start(): Promise<void> {
  limitMemory();
  const python = await loadPython();
  python.runPython(START);
  const handle = python.globals.get("start")({
    folder: FOLDER,
    canWait: CAN_WAIT,
    write: (text: string) => outbox.add({ type: "text", text }),
    limitStack: () => limitStack(python),
    finish: () => {
      job = undefined;
    },
    send,
    readLine,
  });
  python.runPython("gc.freeze(); gc.enable()");
  makeFreeingSafe(python);
  python.setInterruptBuffer(signals as unknown as Int32Array);

  async function work(next: Job): Promise<void> {
    [job, nextLook] = [next, performance.now() + LOOK_MS];
    const request = JSON.stringify(next.request);
    const wasStopped = CAN_WAIT ? await handle.callPromising(request) : handle(request);
    outbox.flush();
    post({ type: "done", wasStopped });
  }

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "line") giveLine?.(data.line);
    else work(data).catch(die);
  };
  // The page waits for this lock, which is let go only if the worker is ended unawares.
  const lock = `simply-poker ${Math.random()}`;
  const ready = () => new Promise(() => post({ type: "ready", lock }));
  await (navigator.locks ? navigator.locks.request(lock, ready) : ready());
}

function die(reason: unknown): void {
  console.error(reason);
  post({ type: "died" });
}

start().catch(die);
