// The service worker: keeps one release, whole, for when there is no network.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;
declare const FILES: string[];

const PATIENCE_MS = 3000;
const ours = `simply-poker ${self.registration.scope} `;

async function keepThisRelease(): Promise<void> {
  const cache = await caches.open(ours + RELEASE);
  const page = new Request("./", { cache: "no-cache" });
  await cache.addAll([page, ...FILES.map((name) => `${RELEASE}/${name}`)]);
  await self.skipWaiting();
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
  return response?.ok ? response : ((await kept("./")) ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(keepThisRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(self.registration.scope.length).split(/[?#]/)[0] ?? "";
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(newestPage());
  } else if (path.startsWith(`${RELEASE}/`)) {
    event.respondWith(kept(event.request).then((response) => response ?? fetch(event.request)));
  }
});

export {};
