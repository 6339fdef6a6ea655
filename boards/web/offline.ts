// The service worker, which keeps one whole version of the page. A newer one waits until the player takes it, or until
// no tab is left, since an open page may yet load scripts of its own version.

/** From tools/build.ts: a digest of all the page's files, and each one's name and digest. */
declare const VERSION: string;
declare const FILES: [name: string, integrity: string][];

/** TypeScript declares a service worker's types only for programs without a DOM. */
type WorkerEvent = Event & { request: Request; waitUntil(work: unknown): void; respondWith(reply: unknown): void };
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Other folders of the same host may have a Tallgrass of their own. */
const OURS: string = `tallgrass ${worker.registration.scope} `;
const CACHE: string = OURS + VERSION;

async function install(): Promise<void> {
  const requests = FILES.map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
