// Registers the service worker, which is workers/offline.ts.

const { serviceWorker } = navigator as Partial<Navigator>;
let isAsked = false;

// Such a browser needs it for the keyboard, and a program that is already waiting cannot reach it.
const isNeededAtOnce = !("Suspending" in WebAssembly);
if (isNeededAtOnce) serviceWorker?.register("offline.js?at-once").catch(console.warn);

/** This is put off until the first job is done, so that the downloads do not hold that up. */
export function keepForOffline(): void {
  if (isAsked) return;
  isAsked = true;
  if (isNeededAtOnce) serviceWorker?.ready.then(({ active }) => active?.postMessage("keep"));
  else serviceWorker?.register("offline.js").catch(console.warn);
}
