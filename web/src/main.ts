// Joins the parts of the page to each other, and to Python.

import { offerAppearance } from "./appearance";
import { find, notice, onClick } from "./dom";
import { ownNames } from "./language";
import { offerExamples, offerHelp } from "./library";
import type { FromWorker, Request } from "./messages";
import { Output } from "./output";
import { Prompt } from "./prompt";
import { Python, type State } from "./python";
import { Workspace } from "./workspace";

const LINT_PAUSE_MS = 500;
const STATUS: Record<State, string> = {
  loading: "Loading Scheme…",
  ready: "Ready",
  running: "Running…",
  reading: "Waiting for you to type",
  failed: "Not loaded",
};

const keyboard = find("keyboard", HTMLFormElement);
const typed = find("typed", HTMLInputElement);
const progress = find("progress", HTMLProgressElement);
let lintTimer = 0;

const python = new Python({
  onState,
  onMessage,
  onStart: (request) => request.type === "run" && output.begin(request.subject),
  onNote: (text) => output.show([{ type: "note", text }]),
});
const workspace = new Workspace(() => {
  clearTimeout(lintTimer);
  lintTimer = window.setTimeout(lint, LINT_PAUSE_MS);
});
const output = new Output((place) => {
  if (!workspace.files.texts.has(place.file)) return undefined;
  return () => {
    workspace.open(place.file);
    workspace.editor.goTo(place);
  };
});
const prompt = new Prompt(evaluate);

function ask(type: Request["type"], subject: string): void {
  const files = Object.fromEntries(workspace.files.texts);
  python.ask({ type, subject, files, width: output.width });
}

function lint(): void {
  if (!/\.txt$/i.test(workspace.name)) ask("lint", workspace.name);
}

function run(): void {
  python.stop();
  ask("run", workspace.name);
  lint();
}

function evaluate(text: string): boolean {
  const isFree = !python.isBusy || python.state === "loading";
  notice("busy", isFree ? "" : "Something is still running. Wait for it, or press Stop.");
  if (isFree) {
    output.entry(text);
    ask("evaluate", text);
    lint();
  }
  return isFree;
}

function onState(state: State): void {
  if (state !== "running") output.flush();
  const status = find("status", HTMLElement);
  status.dataset.state = state;
  if (status.textContent !== STATUS[state]) status.textContent = STATUS[state];
  find("stop", HTMLButtonElement).ariaDisabled = `${!python.isBusy}`;
  if (!python.isBusy) {
    progress.hidden = true;
    notice("busy");
  }
  // The program's own line stays up between one question and the next.
  const isAsking = state === "reading" || (state === "running" && !keyboard.hidden);
  const hadFocus = keyboard.contains(document.activeElement);
  const isNew = isAsking && keyboard.hidden;
  [keyboard.hidden, find("prompt", HTMLElement).hidden] = [!isAsking, isAsking];
  if (state === "reading") output.scrollToEnd();
  if (isNew) typed.focus();
  else if (hadFocus && !isAsking) prompt.focus();
}

function onMessage(message: FromWorker, request: Request | undefined): void {
  if (message.type === "shown") {
    output.show(message.pieces, message.isTrimmed);
  } else if (message.type === "progress") {
    [progress.hidden, progress.value] = [message.fraction === null, message.fraction ?? 0];
  } else if (message.type === "names") {
    ownNames[message.of] = new Map(Object.entries(message.names));
  } else if (message.type === "findings") {
    const { name, editor } = workspace;
    const isCurrent = request?.subject === name && request.files[name] === editor.text;
    if (isCurrent) editor.underline(message.findings);
  } else if (message.type === "ready") {
    // It is registered only now, so that its downloads do not hold up the first answer.
    navigator.serviceWorker?.register("offline.js").catch(console.warn);
  }
}

function giveLine(line: string): void {
  if (python.state !== "reading") return;
  output.show([{ type: "text", text: line || "\n" }]);
  python.giveLine(line);
  typed.value = "";
}

keyboard.addEventListener("submit", (event) => {
  event.preventDefault();
  giveLine(`${typed.value}\n`);
});
addEventListener("keydown", (event) => {
  const action = { Enter: run, ".": () => python.stop() }[event.key];
  if (action && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});
onClick("end-input", () => giveLine(""));
onClick("run", run);
onClick("stop", () => python.stop());
onClick("clear", () => output.clear());
find("file-menu", HTMLElement).addEventListener("click", () =>
  find("file-menu", HTMLElement).hidePopover(),
);
offerExamples((name, text) => workspace.add(name, text));
offerHelp(evaluate);
offerAppearance();
python.start();
