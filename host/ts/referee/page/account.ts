// Who the player is: registering, the tokens that sign in, and moving or deleting a trainer.

import { byId, element, say } from "../../dom.ts";
import { LARGEST_FILE } from "../../generated/trainer.ts";
import { send } from "./connection.ts";

/** The newest first. Referees with different databases may take turns at one address, so none is ever written over. */
const TOKENS = "tallgrass-referee-tokens";

/** The tokens that this connection has yet to offer. */
let untried: string[] = [];
/** The one that was offered last, or that has signed in. */
let current = "";

function storedTokens(): string[] {
  return localStorage.getItem(TOKENS)?.split(" ").filter(Boolean) ?? [];
}

function offerToken(token: string): void {
  current = token;
  send({ t: "hello", token });
}

/** Returns whether there was one to try. */
export function tryNextToken(): boolean {
  const token = untried.shift();
  if (token) offerToken(token);
  else [byId("entrance").hidden, byId("home").hidden] = [false, true];
  return token !== undefined;
}

export function signIn(): void {
  untried = storedTokens();
  tryNextToken();
}

export function keepToken(token: string = current): void {
  current = token;
  byId("own-key").value = token;
  if (!storedTokens().includes(token)) localStorage.setItem(TOKENS, [token, ...storedTokens()].join(" "));
}

export function signOut(): void {
  const others = storedTokens().filter((token) => token !== current);
  localStorage.setItem(TOKENS, others.join(" "));
  location.reload();
}

export function download(name: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  Object.assign(element("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
}

async function register(): Promise<void> {
  const [name, file] = [byId("name").value, byId("save").files?.[0]];
  if (!file) return send({ t: "register", name, starter: byId("starter").value });
  if (file.size > LARGEST_FILE) return say("notice", `${file.name} is too large to be a save.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const save = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  send({ t: "register", name, save, fileName: file.name });
}

function showFileChoice(): void {
  byId("starter").disabled = byId("save").value !== "";
  byId("no-save").hidden = byId("save").value === "";
}

export function startAccount(): void {
  addEventListener("storage", ({ key }) => key === TOKENS && location.reload());
  byId("registration").onsubmit = (event) => {
    event.preventDefault();
    register().catch((error: Error) => say("notice", error.message));
  };
  byId("arrival").onsubmit = (event) => {
    event.preventDefault();
    offerToken(byId("key").value.trim());
  };
  showFileChoice();
  byId("save").onchange = showFileChoice;
  byId("no-save").onclick = () => {
    byId("save").value = "";
    showFileChoice();
  };
  byId("own-key").onfocus = () => byId("own-key").select();
  byId("sign-out").onclick = () => {
    if (confirm("Only your trainer key can sign you in again, so copy it first. Sign out now?")) signOut();
  };
  byId("delete").onclick = () => {
    if (confirm("Delete this trainer and the referee's copy of the save for good? Download the save first to keep it."))
      send({ t: "delete-trainer" });
  };
}
