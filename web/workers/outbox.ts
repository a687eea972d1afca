// Gathers what a program shows into batches, and drops the oldest of more than a page could hold.

import { MOST_LETTERS, MOST_PIECES, type Shown } from "../src/messages";

const PAUSE_MS = 60;

export class Outbox {
  private pieces: Shown[] = [];
  private letters = 0;
  private isTrimmed = false;
  private due = 0;

  constructor(private readonly post: (pieces: Shown[], isTrimmed: boolean) => void) {}

  add(piece: Shown): void {
    const last = this.pieces.at(-1);
    if (piece.type === "text" && last?.type === "text") last.text += piece.text;
    else this.pieces.push(piece);
    if (piece.type === "text") this.letters += piece.text.length;
    if (this.letters > 2 * MOST_LETTERS || this.pieces.length > 2 * MOST_PIECES) this.trim();
    this.flushIfDue();
  }

  flushIfDue(): void {
    if (performance.now() >= this.due) this.flush();
  }

  flush(): void {
    if (this.pieces.length) this.post(this.pieces, this.isTrimmed);
    [this.pieces, this.letters, this.isTrimmed] = [[], 0, false];
    this.due = performance.now() + PAUSE_MS;
  }

  private trim(): void {
    const kept: Shown[] = [];
    this.letters = 0;
    for (const piece of this.pieces.slice(-MOST_PIECES).reverse()) {
      if (this.letters >= MOST_LETTERS) break;
      if (piece.type === "text") {
        piece.text = piece.text.slice(this.letters - MOST_LETTERS);
        this.letters += piece.text.length;
      }
      kept.unshift(piece);
    }
    [this.pieces, this.isTrimmed] = [kept, true];
  }
}
