// Waits for a typed line where WebAssembly cannot be suspended, as in Safari.
// A worker can still block on a request. The service worker catches it, and asks the page.

const PATIENCE_MS = 30_000;
const PAUSE_MS = 250;
const NOT_YET = 204;

/** It gives false to stop the program, and undefined if no service worker ever answers. */
export function waitForLine(
  question: string,
  isStopped: () => boolean,
): string | false | undefined {
  for (let end = performance.now() + PATIENCE_MS; performance.now() < end; ) {
    if (isStopped()) return false;
    const request = ask(question);
    if (request.getResponseHeader("x-keyboard") === null) {
      // On a first visit, the service worker may still be installing.
      for (const until = performance.now() + PAUSE_MS; performance.now() < until; );
    } else if (request.status === NOT_YET) {
      end = performance.now() + PATIENCE_MS;
    } else {
      return JSON.parse(request.responseText);
    }
  }
  return undefined;
}

function ask(question: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open("GET", `../keyboard?${question}`, false);
  try {
    request.send();
  } catch {}
  return request;
}
