// Hands a typed line to the service worker, for a program that waits in workers/keyboard.ts.

export class Relay {
  readonly isPossible = "serviceWorker" in navigator;
  private question = "";
  private line = Promise.resolve<string | false>(false);
  answer = (_line: string | false) => {};

  constructor() {
    if (!this.isPossible) return;
    navigator.serviceWorker.onmessage = async ({ data, ports }) => {
      if (data === this.question) ports[0]?.postMessage(await this.line);
    };
  }

  /** Every tab is asked, so each question has a name of its own. */
  expect(question: string): void {
    this.question = question;
    this.line = new Promise((resolve) => {
      this.answer = resolve;
    });
  }
}
