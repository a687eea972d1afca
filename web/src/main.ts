// Joins the parts of the page to each other, and to Python.

import { offerAppearance } from "./appearance";
import { find, notice, onClick } from "./dom";
import { isTranscript } from "./files";
import { Keyboard } from "./keyboard";
import { isExample, ownNames } from "./language";
import { itemCalled, Learn } from "./learn";
import { offerExamples, offerHelp } from "./library";
import type { FromWorker, Request } from "./messages";
import { keepForOffline } from "./offline";
import { Output } from "./output";
import { Progress } from "./progress";
import { Prompt } from "./prompt";
import { Python, type State } from "./python";
import { Table } from "./table";
import { Transfer } from "./transfer";
import { drawVerdict } from "./verdict";
import { Workspace } from "./workspace";
import { becomeWriter } from "./writer";

const LINT_PAUSE_MS = 500;
const STATUS: Record<State, string> = {
  loading: "Loading Scheme…",
  ready: "Ready",
  running: "Running…",
  reading: "Waiting for you to type",
  failed: "Not loaded",
};

await becomeWriter();

const bar = find("progress", HTMLProgressElement);
let lintTimer = 0;

const python = new Python({
  requestFor: (wish) => {
    // The examples would earn ticks, for work that the reader has not done.
    const isForAll = wish.type === "check" && wish.subject === "book";
    const texts = [...workspace.texts].filter(([, text]) => !(isForAll && isExample(text)));
    const files = Object.fromEntries(texts);
    return { ...wish, file: workspace.name, files, width: output.width };
  },
  onState,
  onMessage,
  onStart,
  onNote: (text) => output.show([{ type: "note", text }]),
});
const workspace = new Workspace(() => {
  clearTimeout(lintTimer);
  lintTimer = window.setTimeout(lint, LINT_PAUSE_MS);
});
const output: Output = new Output({
  wayTo: (place) => (place.file.startsWith("<") ? undefined : () => workspace.goTo(place)),
  evaluate: (code) => askIfFree("evaluate", code),
  verdict: (verdict) =>
    drawVerdict(verdict, learn, (subject) => python.ask({ type: "step", subject })),
});
const prompt: Prompt = new Prompt(evaluate, (line) => {
  // An expression is for Scheme, and must wait. Anything else answers a question that is coming.
  const isAnAnswer = python.mayAsk && !line.startsWith("(");
  if (isAnAnswer) keyboard.typeAhead(line);
  return isAnAnswer;
});
const keyboard: Keyboard = new Keyboard(giveLine, prompt);
const progress = new Progress();
const learn = new Learn(workspace, progress, {
  evaluate: (code) => prompt.take(code),
  check: (name) => askAtOnce("check", name),
});

const table = new Table({
  ask: (subject) => {
    python.stop();
    if (subject) python.ask({ type: "table", subject });
  },
  evaluate: (code) => {
    // It is tried apart, since the learner may have a poker-value of their own.
    if (evaluate(code, "try")) prompt.remember(code);
    prompt.focus();
  },
});

function lint(): void {
  const { name, editor } = workspace;
  if (!isTranscript(name, editor.text)) python.ask({ type: "lint", subject: name });
}

function run(): void {
  askAtOnce("run", workspace.name);
}

function askAtOnce(type: "run" | "check", subject: string): void {
  keyboard.restart();
  python.stop();
  python.ask({ type, subject });
  lint();
  showResults();
}

function askIfFree(type: "evaluate" | "try", subject: string): boolean {
  const isFree = !python.isBusy || python.state === "loading";
  notice("busy", isFree ? "" : "Something is still running. Wait for it, or press Stop.");
  if (isFree) {
    python.ask({ type, subject });
    lint();
    showResults();
  }
  return isFree;
}

function evaluate(text: string, type: "evaluate" | "try" = "evaluate"): boolean {
  const isTaken = askIfFree(type, text);
  if (isTaken) output.entry(text);
  return isTaken;
}

/** On a phone, a lesson can push them out of sight. */
function showResults(): void {
  find("scroller", HTMLElement).scrollIntoView({ block: "nearest" });
}

function giveLine(line: string): void {
  output.show([{ type: "text", text: line || "\n" }]);
  python.giveLine(line);
}

function onStart({ type, subject, file }: Request): void {
  keyboard.expectQuestions();
  if (type === "table") table.start(subject);
  if (type === "run") output.begin(subject);
  if (type === "check") output.begin(itemCalled(subject) ? file : "All your files");
}

function onState(state: State): void {
  if (state !== "running") output.flush();
  const status = find("status", HTMLElement);
  status.dataset.state = state;
  if (status.textContent !== STATUS[state]) status.textContent = STATUS[state];
  find("stop", HTMLButtonElement).ariaDisabled = `${!python.isBusy}`;
  if (!python.isBusy) {
    bar.hidden = true;
    notice("busy");
  }
  if (state === "reading") requestAnimationFrame(() => output.scrollToEnd());
  keyboard.follow(state);
  table.follow(python.isBusy);
}

function onMessage(message: FromWorker, request: Request | undefined): void {
  if (message.type === "shown" && request?.type === "table") {
    table.show(request.subject, message.pieces);
  } else if (message.type === "shown") {
    for (const piece of message.pieces)
      if (piece.type === "verdict") learn.noteVerdict(piece.isRight, request?.file ?? "");
    output.show(message.pieces, message.isTrimmed);
  } else if (message.type === "progress") {
    [bar.hidden, bar.value] = [message.fraction === null, message.fraction ?? 0];
    table.follow(true, message.fraction ?? 0);
  } else if (message.type === "names") {
    ownNames[message.of] = new Map(Object.entries(message.names));
  } else if (message.type === "file") {
    output.show([{ type: "note", text: workspace.take(message) }]);
  } else if (message.type === "findings") {
    const { name, editor } = workspace;
    const isCurrent = request?.subject === name && request.files[name] === editor.text;
    if (isCurrent) editor.underline(message.findings);
  } else if (message.type === "done") {
    if (request?.type === "table") table.finish(request.subject, message.wasStopped);
    keepForOffline();
  }
}

addEventListener("keydown", (event) => {
  const action = { Enter: run, ".": () => python.stop() }[event.key];
  if (action && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});
onClick("run", run);
onClick("stop", () => python.stop());
onClick("clear", () => output.clear());
new Transfer(workspace, progress);
offerExamples((name, text) => workspace.add(name, text));
offerHelp(
  (code) => evaluate(code, "try"),
  (lesson) => learn.show(lesson),
);
offerAppearance();
python.start();
