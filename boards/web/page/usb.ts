// The radio's panel. The stock node's script is loaded when it is first used.
import { byId, say } from "../../../host/ts/dom.ts";
import { Pending } from "../../../host/ts/handheld.ts";
import type { Route } from "../messages.ts";
import type { StockNode } from "../serial/stock-node.ts";
import { ask } from "./board.ts";
import { pickPort } from "./ports.ts";
import { notify, whileDisabled } from "./talk.ts";

const USES_NODE = "tallgrass-uses-node";
const UNPLUGGED = 0;

let node: StockNode | undefined;

/** A duel on the mesh that outlives a reload waits for its node, rather than go on among the tabs. */
export function formerRoute(): Route {
  return sessionStorage.getItem(USES_NODE) ? UNPLUGGED : "tabs";
}

export function sendToNode(frame: Uint8Array): void {
  node?.send(frame);
}

function showRoute(route: Route): void {
  const hex = route.toString(16).padStart(8, "0");
  const onMesh = route === UNPLUGGED ? "Off the air: no node is connected." : `On the mesh as !${hex}.`;
  say("radio-state", route === "tabs" ? "Linked to the other tabs of this browser. Open one to duel." : onMesh);
  document.body.dataset.radio = route === "tabs" ? "tabs" : route === UNPLUGGED ? "off" : "mesh";
  byId("use-tabs").hidden = route === "tabs";
  byId("connect").hidden = route !== "tabs" && route !== UNPLUGGED;
}

function setRoute(route: Route): void {
  sessionStorage.setItem(USES_NODE, route === "tabs" ? "" : "yes");
  showRoute(route);
  ask("route", route);
}

/** A duel goes on only by the way on which it began. */
async function mayLeaveRoute(): Promise<boolean> {
  if (!((await ask("pending")) & Pending.Duel)) return true;
  notify("A duel is under way, and the other player would no longer hear you. Finish it or run first.");
  return false;
}

async function connect(): Promise<void> {
  if (formerRoute() === "tabs" && !(await mayLeaveRoute())) return;
  const port = await pickPort([], "Plug the node in with a cable that carries data, and switch it on.");
  if (!port) return;
  const { StockNode } = await import("../serial/stock-node.ts");
  say("radio-state", "Asking the node for its settings…");
  try {
    node = await StockNode.open(port, {
      ready: setRoute,
      heard: (frame, snr) => ask("hear", frame, snr),
      warned: (text) => notify(text, "trouble"),
      lost(reason): void {
        setRoute(UNPLUGGED);
        notify(reason, "trouble");
      },
    });
  } catch (error) {
    showRoute(formerRoute());
    throw error;
  }
}

export function wireUsb(): void {
  showRoute(formerRoute());
  byId("use-tabs").onclick = async () => {
    if (!(await mayLeaveRoute())) return;
    await node?.close();
    setRoute("tabs");
  };
  byId("connect").onclick = () => whileDisabled(["connect"], connect);
  if ("serial" in navigator) return;
  document.body.classList.add("no-serial");
  byId("connect").disabled = true;
}
