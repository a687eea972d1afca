// What is known of the language before Python has loaded. tools/describe.py supplies it.

export interface Entry {
  name: string;
  topic: string;
  usage: string;
  summary: string;
  /** As a transcript. */
  example: string;
  code: string;
  isKeyword: boolean;
  isExtra: boolean;
}

export interface Block {
  /** An example is "scheme", and code for the learner's own program is "text". */
  kind: "prose" | "point" | "scheme" | "text";
  text: string;
  /** What an example has typed in it. */
  code: string;
}

export interface Lesson {
  name: string;
  title: string;
  teaching: Block[];
  task: Block[];
  hints: string[];
  answer: string;
}

export interface Exercise {
  name: string;
  title: string;
  asks: string;
  example: string;
}

export interface Chapter {
  title: string;
  file: string;
  exercises: Exercise[];
}

declare const LANGUAGE: {
  /** The terminals of the grammar, as regular expressions. */
  tokens: Record<string, string>;
  hasBody: string;
  topics: { name: string; summary: string }[];
  entries: Entry[];
  examples: { name: string; title: string; text: string }[];
  games: { name: string; size: number; hasBoard: boolean }[];
  lessons: Lesson[];
  chapters: Chapter[];
};

export const language = LANGUAGE;
export const builtins = new Map(language.entries.map((entry) => [entry.name, entry]));

/** The program's own names, each with how it is used, as Python last reported them. */
export const ownNames = { file: new Map<string, string>(), session: new Map<string, string>() };

export function usageOf(name: string): string | undefined {
  return ownNames.file.get(name) ?? ownNames.session.get(name) ?? builtins.get(name)?.usage;
}

/** It may have been edited, but it still opens as the example does. */
export function isExample(text: string): boolean {
  return language.examples.some((each) => text.startsWith(each.text.slice(0, 80)));
}
