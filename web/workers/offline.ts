// The service worker: keeps one release, whole, for when there is no network.
// It also brings typed lines to a program that waits in keyboard.ts.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;
declare const FILES: string[];

const PATIENCE_MS = 3000;
const ASK_AGAIN_MS = 2000;
const SNAPSHOT = "snapshot.gzip";
const ours = `simply-poker ${self.registration.scope} `;

async function keepThisRelease(): Promise<void> {
  const cache = await caches.open(ours + RELEASE);
  // A host may have this worker before it has the page of the same release.
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the release is not whole");
  const names = FILES.filter((name) => name !== SNAPSHOT);
  await cache.addAll(names.map((name) => `${RELEASE}/${name}`));
  await cache.put("./", page);
  await keepSnapshot(cache).catch(console.warn); // The page can start without it.
  await self.skipWaiting();
}

/** It is kept unpacked, since to unpack it takes as long as all the rest of a start. */
async function keepSnapshot(cache: Cache): Promise<void> {
  const packed = await fetch(`${RELEASE}/${SNAPSHOT}`);
  const memory = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  await cache.put(`${RELEASE}/snapshot`, new Response(await memory.arrayBuffer()));
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + RELEASE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function kept(request: Request | string): Promise<Response | undefined> {
  return caches.match(request, { cacheName: ours + RELEASE, ignoreVary: true });
}

/** The page names its release, so asking the network first is what brings a new one. */
async function newestPage(): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch("./", { cache: "no-cache", signal }).catch(() => undefined);
  const isUsable = response?.ok && (await isAllThere(await response.clone().text(), signal));
  return (isUsable ? response : await kept("./")) ?? response ?? Response.error();
}

/** A host may have the new page before it has the rest of that release. */
async function isAllThere(page: string, signal: AbortSignal): Promise<boolean> {
  const release = /src="(\w+)\/main\.js"/.exec(page)?.[1];
  if (release === RELEASE) return true;
  const asking = FILES.map((name) => fetch(`${release}/${name}`, { method: "HEAD", signal }));
  return (await Promise.all(asking).catch(() => undefined))?.every(({ ok }) => ok) ?? false;
}

/** A browser may end an idle service worker, so the program is told to ask again now and then. */
async function typedLine(question: string): Promise<Response> {
  const headers = {
    "content-type": "application/json",
    "x-keyboard": "yes",
    "cache-control": "no-store",
  };
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return new Promise((resolve) => {
    setTimeout(() => resolve(new Response(null, { status: 204, headers })), ASK_AGAIN_MS);
    for (const tab of tabs) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(new Response(JSON.stringify(data), { headers }));
      tab.postMessage(question, [port2]);
    }
  });
}

/** A browser that needs us for the keyboard cannot wait for the downloads. It asks for them later. */
const isWantedAtOnce = self.location.search === "?at-once" && !self.registration.active;

self.addEventListener("install", (event) => {
  if (!isWantedAtOnce) event.waitUntil(keepThisRelease());
});
self.addEventListener("message", (event) => {
  event.waitUntil(kept("./").then((page) => (page ? undefined : keepThisRelease())));
});
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(self.registration.scope.length).split(/[?#]/)[0] ?? "";
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(newestPage());
  } else if (path === "keyboard") {
    event.respondWith(typedLine(new URL(event.request.url).search.slice(1)));
  } else if (path.startsWith(`${RELEASE}/`)) {
    event.respondWith(kept(event.request).then((response) => response ?? fetch(event.request)));
  }
});

export {};
