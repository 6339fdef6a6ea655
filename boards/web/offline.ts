// The service worker, which keeps one whole version of the page. A newer one waits until the player takes it, or until
// no tab is left, since an open page may yet load scripts of its own version.

/** From tools/offline.ts: a digest of all the page's files, and each one's name and digest. */
declare const VERSION: string;
declare const FILES: [name: string, integrity: string][];

/** TypeScript declares a service worker's types only for programs without a DOM. */
type WorkerEvent = Event & { request: Request; waitUntil(work: unknown): void; respondWith(reply: unknown): void };
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Other folders of the same host may have a Tallgrass of their own. */
const OURS: string = `tallgrass ${worker.registration.scope} `;
const CACHE: string = OURS + VERSION;

async function install(): Promise<void> {
  const requests = FILES.map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // The index has no digest, and for a while a host may still give the old one, which names other scripts.
  const index = await (await cache.match("./"))?.text();
  if (FILES.some(([name]) => name.startsWith("page-") && !index?.includes(name))) throw new Error("An old index");
}

async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const tabs = await worker.clients.matchAll();
  // One tab is about to reload, but any other goes on with its old version.
  if (tabs.length <= 1) for (const name of names.slice(0, names.indexOf(CACHE))) await caches.delete(name);
  await worker.clients.claim();
}

/** A script's name has its digest, so one from another version's cache is the one that was asked for. */
async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const loosely = { ignoreSearch: true, ignoreVary: true };
  const kept = (await caches.match(url, { ...loosely, cacheName: CACHE })) ?? (await caches.match(url, loosely));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
