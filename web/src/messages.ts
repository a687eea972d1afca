// What the page and the worker say to each other. simply_poker/page/events.py makes most of it.

/** How much output is kept. */
export const MOST_LETTERS = 100_000;
export const MOST_PIECES = 400;

export interface Place {
  file: string;
  line: number;
  column: number;
  width: number;
  /** The start of the line, as it was then. */
  text: string;
}

export interface Problem {
  type: "problem";
  kind: "error" | "warning";
  message: string;
  place: Place | null;
  lines: { text: string; place: Place | null }[];
  hint: string | null;
}

export interface Step {
  type: "step";
  /** Before, at and after the part that is about to change. Null if there is only a remark. */
  parts: [string, string, string] | null;
  reason: string;
  isFirst: boolean;
  isCallByCall: boolean;
  canBeRepeated: boolean;
}

export interface Branch {
  label: string;
  result: string | null;
  children: Branch[];
}

export interface Box {
  row: number;
  /** The columns of its upright lines. A column is as wide as a letter. */
  edges: number[];
  /** Null is the dot at the start of an arrow. */
  texts: (string | null)[];
  isVector: boolean;
  number: string;
}

export type Arrow = [row: number, column: number, toRow: number, toColumn: number];

export interface Card {
  rank: string;
  suit: string;
  isRed: boolean;
  /** For a wild card, "wild" or what it stands for. */
  note: string;
}

export interface Chance {
  label: string;
  chance: number;
  figure: string;
  oneIn: string;
}

export type Figure =
  | { type: "tree"; root: Branch; note: string }
  | { type: "pairs"; boxes: Box[]; arrows: Arrow[]; note: string; of: string }
  | { type: "cards"; cards: Card[] }
  | { type: "odds"; rows: Chance[] };

export interface Verdict {
  type: "verdict";
  /** For each lesson or exercise that was checked. */
  isRight: Record<string, boolean>;
  text: string;
  /** These are there if just one was asked for. An earlier lesson may be the one at fault. */
  name?: string;
  atFault?: string;
  canBeStepped?: boolean;
}

export type Shown = { type: "text" | "note"; text: string } | Problem | Step | Figure | Verdict;

/** A program has written a file, or has deleted it if there is no text. */
export interface FileChange {
  type: "file";
  name: string;
  text: string | null;
  was: string | null;
}

export interface Wish {
  type: "run" | "lint" | "evaluate" | "try" | "check" | "step" | "table";
  /** The name of a file, some text to evaluate, or the name of a lesson or an exercise. */
  subject: string;
}

export interface Request extends Wish {
  /** The one that is showing. */
  file: string;
  files: Record<string, string>;
  /** How many letters fit on a line of the output. */
  width: number;
}

export interface Job {
  type: "job";
  request: Request;
  /** The address of a blob. The job goes on only while that can be fetched. */
  flag: string;
  /** Whether a service worker may bring typed lines. */
  hasRelay: boolean;
}

/** A line is "" at the end of the input, and false to stop the program. */
export type ToWorker = Job | { type: "line"; line: string | false };

export type FromWorker =
  | { type: "restoring" }
  | { type: "ready"; lock: string }
  | { type: "shown"; pieces: Shown[]; isTrimmed: boolean }
  | { type: "progress"; fraction: number | null }
  | { type: "findings"; findings: Problem[] }
  | { type: "names"; of: "file" | "session"; names: Record<string, string> }
  | FileChange
  | { type: "reading"; question: string }
  | { type: "short of memory" }
  | { type: "done"; wasStopped: boolean }
  | { type: "died" };
