// The dialogs of examples and of help.

import { helpFor } from "./assistance";
import { button, find, make, onClick } from "./dom";
import { type Entry, type Lesson, language } from "./language";

const MOST_FOUND = 40;

function choice(name: string, text: string, choose: () => void): HTMLElement {
  return button("choice", choose, make("code", "", name), make("span", "", text));
}

export function offerExamples(open: (name: string, text: string) => void): void {
  const dialog = find("examples-dialog", HTMLDialogElement);
  for (const { name, title, text } of language.examples) {
    const choose = () => {
      dialog.close();
      open(name, text);
    };
    find("example-list", HTMLElement).append(choice(name, title, choose));
  }
  onClick("examples", () => dialog.showModal());
}

export function offerHelp(tryOut: (code: string) => void, open: (lesson: Lesson) => void): void {
  const dialog = find("help-dialog", HTMLDialogElement);
  const field = find("help-search", HTMLInputElement);
  const list = find("help-list", HTMLElement);

  function describe(entry: Entry): HTMLElement {
    const tryIt = () => {
      dialog.close();
      tryOut(entry.code);
    };
    const help = helpFor(entry);
    help.append(button("", tryIt, "Try it"));
    return help;
  }

  function search(text: string): void {
    field.value = text;
    const wanted = text.trim().toLowerCase();
    const topics = language.topics.map(({ name, summary }) => {
      const choose = () => {
        search(name);
        field.focus();
      };
      return choice(name, summary, choose);
    });
    const lessons = lessonsOn(wanted).map((lesson) => {
      const choose = () => {
        dialog.close();
        open(lesson);
      };
      return choice(lesson.name, lesson.title, choose);
    });
    const entries = wanted ? matches(wanted) : [];
    const exact = entries.filter((entry) => entry.name === wanted).length;
    const [first, later] = [entries.slice(0, exact), entries.slice(exact)];
    const found = wanted ? [...first.map(describe), ...lessons, ...later.map(describe)] : topics;
    list.replaceChildren(...(found.length ? found : [`There is no help on ${text}.`]));
  }

  field.addEventListener("input", () => search(field.value));
  onClick("help", () => {
    search("");
    dialog.showModal();
  });
}

/** Gives the first lessons that teach something. */
function lessonsOn(wanted: string): Lesson[] {
  const word = new RegExp(`(?<![a-z])${wanted.replace(/\W/g, "\\$&")}(?![a-z])`, "i");
  const mention = ({ title, teaching }: Lesson) =>
    word.test([title, ...teaching.map((block) => block.text)].join(" "));
  return language.lessons.filter(mention).slice(0, 2);
}

/** Apostrophes are dropped, so that holdem finds hold'em. */
function about(entry: Entry): string {
  const topic = language.topics.find(({ name }) => name === entry.topic)?.summary;
  return `${entry.name} ${entry.summary} ${topic}`.toLowerCase().replaceAll("'", "");
}

/** The closest first. */
function matches(wanted: string): Entry[] {
  const entries = [...language.entries].sort((a, b) => Number(a.isExtra) - Number(b.isExtra));
  const exact = entries.filter((entry) => entry.name === wanted || entry.topic === wanted);
  const near = [
    ...entries.filter((entry) => entry.name.includes(wanted)),
    ...entries.filter((entry) => entry.isKeyword && entry.code.includes(`(${wanted} `)),
    ...entries.filter((entry) => entry.summary.toLowerCase().includes(wanted)),
    ...entries.filter((entry) => entry.example.toLowerCase().includes(wanted)),
    ...entries.filter((entry) => wanted.split(/\s+/).every((word) => about(entry).includes(word))),
  ];
  return [...new Set([...exact, ...near])].slice(0, Math.max(exact.length, MOST_FOUND));
}
