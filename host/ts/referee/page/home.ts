// Everything outside a battle: registering, the trainer's standing, and finding an opponent.

import { ITEMS, itemLabel } from "../../../../data/gen1/tables/items.ts";
import { button, byId, element, list, offer, say } from "../../dom.ts";
import type { Listing, LobbyState, Trainer } from "../replies.ts";
import { send } from "./connection.ts";

const LARGEST_SAVE: number = 140 * 1024;
const ITEM_LABELS: Map<string, string | undefined> = new Map([...ITEMS].map(([id, name]) => [name, itemLabel(id)]));

export function showTrainer(trainer: Trainer): void {
  const { name, money, points, badges, wins, losses, party, sittingOut, heldBack, bag, areas, gyms, shop } = trainer;
  byId("registration").hidden = true;
  byId("home").hidden = false;
  say("trainer", name);
  say("standing", `₽${money} · ${points} points · ${badges.length} badges · ${wins} won, ${losses} lost`);
  list("party", [
    ...party.map(
      ({ name, species, level, hp, maxHp, moves }) =>
        `${name} (${species}, level ${level}, ${hp}/${maxHp} HP): ${moves.join(", ")}`,
    ),
    ...sittingOut.map(({ name, species, reason }) => `${name} (${species}): ${reason}`),
  ]);
  say("held-back", heldBack ?? "");
  const stock = Object.entries(bag).map(([item, count]) => `${ITEM_LABELS.get(item) ?? item} ×${count}`);
  say("bag", `Bag: ${stock.join(", ") || "empty"}`);
  const plainly = (value: string): { value: string; label: string } => ({ value, label: value });
  offer("area", areas.map(plainly));
  offer("gym", gyms.map(plainly));
  offer(
    "wares",
    Object.entries(shop).map(([item, price]) => ({ value: item, label: `${item}, ₽${price}` })),
  );
}

export function showLobby(lobby: LobbyState): void {
  byId("waiting").hidden = lobby.state === "idle";
  say("lobby", lobby.state === "inviting" ? `Give your opponent this code: ${lobby.code}` : "Waiting for an opponent…");
}

export function showBattles(battles: Listing[]): void {
  const watch = ({ battleId, names, turn }: Listing): HTMLElement =>
    button(`${names.join(" against ")}, turn ${turn}`, () => location.assign(`#watch=${battleId}`));
  byId("battles").replaceChildren(...(battles.length > 0 ? battles.map(watch) : ["Nobody is fighting just now."]));
}

export function download(name: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  Object.assign(element("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
}

async function register(): Promise<void> {
  const [name, file] = [byId("name").value, byId("save").files?.[0]];
  if (!file) return send({ t: "register", name, starter: byId("starter").value });
  if (file.size > LARGEST_SAVE) return say("notice", `${file.name} is too large to be a Generation-1 save.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  send({ t: "register", name, save: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

export function startHome(): void {
  const team = (): string | undefined => byId("team").value.trim() || undefined;
  const requests: Record<string, () => Parameters<typeof send>[0]> = {
    explore: () => ({ t: "explore", area: byId("area").value }),
    challenge: () => ({ t: "challenge", gym: byId("gym").value }),
    buy: () => ({ t: "buy", item: byId("wares").value, count: 1 }),
    heal: () => ({ t: "heal" }),
    download: () => ({ t: "get-save" }),
    queue: () => ({ t: "queue", team: team() }),
    invite: () => ({ t: "invite", team: team() }),
    accept: () => ({ t: "accept", code: byId("code").value.trim(), team: team() }),
    cancel: () => ({ t: "cancel" }),
    refresh: () => ({ t: "list-battles" }),
  };
  for (const [id, request] of Object.entries(requests)) byId(id).onclick = () => send(request());
  byId("registration").onsubmit = (event) => {
    event.preventDefault();
    register().catch((error: Error) => say("notice", error.message));
  };
}
