// Has the browser keep the page, and offers a newer one once that has arrived whole.
import { button, byId } from "../../../host/ts/dom.ts";
import { notify } from "./talk.ts";

function offerUpdate(waiting: ServiceWorker): void {
  const update = (): void => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
    if (waiting.state === "activated") location.reload();
  };
  notify("A newer Tallgrass has arrived. Your cards stay as they are.", "update", button("Reload", update));
}

export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  const check = (): void => {
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.onupdatefound = watch;
  watch();
  check();
  await navigator.serviceWorker.ready;
  byId("offline-state").hidden = false;
}
