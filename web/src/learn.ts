// The panel beside the editor: the course, the book's exercises, and what has been done of each.

import { button, find, make, onClick } from "./dom";
import { type Block, type Chapter, type Exercise, type Lesson, language } from "./language";
import type { Progress } from "./progress";
import { load, store } from "./storage";
import type { Workspace } from "./workspace";

const COURSE_START = ";; My poker program. Each lesson adds to it.\n\n";

type Item = Lesson | Exercise;

const exercises = language.chapters.flatMap((chapter) => chapter.exercises);
const isLesson = (item: Item): item is Lesson => "hints" in item;
export const itemCalled = (name: unknown): Item | undefined =>
  [...language.lessons, ...exercises].find((item) => item.name === name);

interface Actions {
  evaluate(code: string): void;
  check(name: string): void;
}

export class Learn {
  private readonly panel = find("learning", HTMLElement);
  private readonly page = find("lesson", HTMLElement);
  private item = itemCalled(load("learning")?.item);

  constructor(
    private readonly workspace: Workspace,
    private readonly progress: Progress,
    private readonly actions: Actions,
  ) {
    onClick("learn", () => (this.panel.hidden ? this.show(this.item) : this.close()));
    onClick("contents", () => this.show(undefined));
    onClick("close-learning", () => this.close());
    onClick("check", () => this.check());
    workspace.onRename = () => this.remember();
    progress.onChange = () => {
      this.showTicks();
      this.remember();
    };
    if (load("learning")?.isOpen) this.draw();
  }

  /** With no item, it shows the contents. */
  show(item: Item | undefined): void {
    this.item = item;
    if (item) this.openFileFor(item);
    this.draw();
    this.page.focus();
    this.panel.scrollIntoView({ block: "nearest" });
  }

  /** Gives the lesson or exercise that follows one, if there is any. */
  after(name: string): Item | undefined {
    const all: Item[] = name.startsWith("lesson") ? language.lessons : exercises;
    return all[all.findIndex((item) => item.name === name) + 1];
  }

  /** The course goes on in whichever file last had a right answer to a lesson. */
  noteVerdict(isRight: Record<string, boolean>, file: string): void {
    this.progress.note(isRight);
    if (language.lessons.some(({ name }) => isRight[name])) this.progress.courseFile = file;
    this.remember();
  }

  private check(): void {
    if (!this.item) return;
    this.leaveOthersFile(this.item);
    this.actions.check(this.item.name);
  }

  private close(): void {
    this.panel.hidden = true;
    this.remember();
    find("learn", HTMLButtonElement).focus();
  }

  private remember(): void {
    const { item, panel } = this;
    const courseFile = this.workspace.files.latestName(this.progress.courseFile);
    this.progress.courseFile = courseFile;
    store("learning", { item: item?.name, isOpen: !panel.hidden, courseFile });
    find("learn", HTMLButtonElement).ariaExpanded = `${!panel.hidden}`;
    find("check", HTMLButtonElement).hidden = panel.hidden || !item;
  }

  /** An answer to the book goes in any file of the reader's own, but for the course's. */
  private openFileFor(item: Item): void {
    const { workspace } = this;
    const { courseFile } = this.progress;
    const chapter = language.chapters.find((each) => each.exercises.some((it) => it === item));
    if (chapter && workspace.isOwn && workspace.name !== courseFile) return;
    const [name, text] = chapter ? [chapter.file, ""] : [courseFile, COURSE_START];
    const isThere = workspace.files.texts.has(name);
    workspace.open(isThere ? name : workspace.files.add(name, text));
  }

  private leaveOthersFile(item: Item): void {
    if (!this.workspace.isOwn) this.openFileFor(item);
  }

  private add(code: string): void {
    if (this.item) this.leaveOthersFile(this.item);
    this.workspace.editor.define(code);
  }

  /** Each hint is shown only when it is asked for, and the answer last of all. */
  private hints({ hints, answer }: Lesson): HTMLElement {
    const waiting = [...hints];
    const showNext = () => {
      const hint = waiting.shift();
      if (hint) {
        more.before(make("p", "", ...marked(hint)));
        more.textContent = waiting.length ? "Another hint" : "Show the answer";
      } else {
        const take = button("", () => this.add(answer), "Put it in my program");
        more.replaceWith(make("div", "sample", sample(answer), take));
        take.focus();
      }
    };
    const more = button("", showNext, "A hint");
    const box = make("div", "hints", more);
    box.ariaLive = "polite";
    return box;
  }

  private draw(): void {
    const { item } = this;
    this.panel.hidden = false;
    find("contents", HTMLButtonElement).hidden = !item;
    this.page.replaceChildren(...(item ? this.pageOf(item) : this.contents()));
    this.page.scrollTop = 0;
    this.showTicks();
    this.remember();
  }

  private contents(): HTMLElement[] {
    const chapters = language.chapters.map((chapter) => this.chapter(chapter));
    return [
      make("h2", "", "The poker course"),
      make("p", "", "Teach the computer to name poker hands. You need never have programmed."),
      ...language.lessons.map((lesson) => this.link(lesson)),
      make("h2", "", "The book's exercises"),
      make("p", "", "If you are reading ", make("i", "", "Simply Scheme"), ", check your answers."),
      ...chapters,
      make(
        "p",
        "",
        button("", () => this.actions.check("book"), "Check all my files"),
      ),
    ];
  }

  private chapter({ title, exercises }: Chapter): HTMLElement {
    const summary = make("summary", "", make("span", "", title), tickFor(exercises));
    return make("details", "chapter", summary, ...exercises.map((each) => this.link(each)));
  }

  private link(item: Item): HTMLElement {
    return button("item", () => this.show(item), make("span", "", item.title), tickFor([item]));
  }

  private showTicks(): void {
    for (const tick of this.page.querySelectorAll<HTMLElement>(".tick")) {
      const names = tick.dataset.names?.split(",") ?? [];
      const right = names.filter((name) => this.progress.has(name)).length;
      tick.textContent = !right ? "" : right === names.length ? "✓" : `${right} of ${names.length}`;
    }
  }

  private pageOf(item: Item): HTMLElement[] {
    const next = this.after(item.name);
    const advice =
      "Write your answer in the editor, which is the box with line numbers. Then press Check.";
    return [
      make("h2", "", make("span", "", item.title), tickFor([item])),
      ...(isLesson(item)
        ? [
            ...item.teaching.map((block) => this.block(block)),
            make("h3", "", "Your turn"),
            ...item.task.map((block) => this.block(block)),
          ]
        : [make("p", "", item.asks), sample(item.example)]),
      make("p", "note", advice),
      ...(isLesson(item) ? [this.hints(item)] : []),
      ...(next
        ? [
            make(
              "p",
              "",
              button("", () => this.show(next), `Next: ${next.title}`),
            ),
          ]
        : []),
    ];
  }

  private block({ kind, text, code }: Block): HTMLElement {
    if (kind === "prose" || kind === "point") return make("p", kind, ...marked(text));
    const action =
      kind === "scheme"
        ? button("", () => this.actions.evaluate(code), "Try it")
        : button("", () => this.add(text), "Add it to my program");
    return make("div", "sample", sample(text), action);
  }
}

function tickFor(items: Item[]): HTMLElement {
  const tick = make("span", "tick");
  tick.dataset.names = items.map((item) => item.name).join(",");
  return tick;
}

/** It may have to be scrolled, so the keyboard can reach it. */
function sample(code: string): HTMLElement {
  const box = make("pre", "", code);
  box.tabIndex = 0;
  return box;
}

/** Prose may have `code` and *new words* in it. */
function marked(prose: string): (HTMLElement | string)[] {
  return prose.split(/(`.*?`|\*.*?\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return make(part.startsWith("`") ? "code" : "i", "", part.slice(1, -1));
  });
}
