// The worker that runs the Python package.

import type { FromWorker, Job, ToWorker } from "../src/messages";
import { waitForLine } from "./keyboard";
import { limitMemory, limitStack, makeFreeingSafe } from "./limits";
import { loadPython } from "./loading";
import { Outbox } from "./outbox";
import START from "./start.py";

declare const EXAMPLE_DATA: Record<string, string>;

const SIGINT = 2;
const SIGALRM = 14;
const LOOK_MS = 100;
const AGAIN_MS = 700;
const FOLDER = "/home/files";
const IS_PLAIN = self.name === "plain";
/** A Python that starts from the snapshot believes that it cannot be suspended. */
const CAN_WAIT = IS_PLAIN && "Suspending" in WebAssembly;

const post = (message: FromWorker) => postMessage(message);
const outbox = new Outbox((pieces, isTrimmed) => post({ type: "shown", pieces, isTrimmed }));
let job: Job | undefined;
let nextLook = 0;
let makeRoomAfterRefusal = () => {};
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

/** Python reads this every few instructions, to see whether a signal has come.
 * SIGALRM has it look at its time limits, since there is no thread to watch them. */
const signals = {
  get 0(): number {
    makeRoomAfterRefusal();
    if (!job || performance.now() < nextLook) return 0;
    outbox.flushIfDue();
    const mustStop = isToldToStop(job.flag);
    nextLook = performance.now() + (mustStop ? AGAIN_MS : LOOK_MS);
    return mustStop ? SIGINT : SIGALRM;
  },
  set 0(_: number) {},
};

function readLine(): Promise<string | false> | string | false | undefined {
  const [question, flag] = [`${Math.random()}`, job?.flag ?? ""];
  outbox.flush();
  if (!CAN_WAIT && !job?.hasRelay) return undefined;
  post({ type: "reading", question });
  const given = <Line>(line: Line) => {
    nextLook = performance.now() + (line === false ? AGAIN_MS : LOOK_MS);
    return line;
  };
  if (!CAN_WAIT) return given(waitForLine(question, () => isToldToStop(flag)));
  return new Promise((resolve) => {
    giveLine = (line) => resolve(given(line));
  });
}

function send(json: string): void {
  const event = JSON.parse(json);
  if (event.type === "file") outbox.flush();
  if (["findings", "names", "progress", "file"].includes(event.type)) post(event);
  else outbox.add(event);
}

async function start(): Promise<void> {
  makeRoomAfterRefusal = limitMemory(() => post({ type: "short of memory" }));
  const python = await loadPython(!IS_PLAIN, () => post({ type: "restoring" }));
  (python as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = die;
  python.FS.mkdirTree(`${FOLDER}/examples`);
  for (const [name, text] of Object.entries(EXAMPLE_DATA)) {
    python.FS.writeFile(`${FOLDER}/examples/${name}`, text);
  }
  python.runPython("import gc; gc.disable()");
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
