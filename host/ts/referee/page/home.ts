// Everything outside a battle: registering, the trainer's standing, and finding an opponent.

import * as gen1 from "../../../../data/gen1/tables/items.ts";
import * as gen2 from "../../../../data/gen2/tables/items.ts";
import { button, byId, element, list, offer, say } from "../../dom.ts";
import type { Listing, LobbyState, Trainer } from "../replies.ts";
import type { Request } from "../requests.ts";
import { send } from "./connection.ts";
import { marksOf } from "./field.ts";

const LARGEST_SAVE: number = 140 * 1024;
const ITEM_LABELS: Map<string, string | undefined>[] = [gen1, gen2].map(
  ({ ITEMS, itemLabel }) => new Map([...ITEMS].map(([id, name]) => [name, itemLabel(id)])),
);

export function showTrainer(trainer: Trainer): void {
  const { name, money, points, badges, wins, losses, party, sittingOut, heldBack, bag, areas, gyms, shop } = trainer;
  const { generation } = trainer;
  byId("registration").hidden = true;
  byId("home").hidden = false;
  say("trainer", name);
  say("standing", `₽${money} · ${points} points · ${badges.length} badges · ${wins} won, ${losses} lost`);
  list("party", [
    ...party.map(
      ({ name, species, level, hp, maxHp, moves, item, ...looks }) =>
        `${name} (${species}${marksOf(looks)}, level ${level}, ${hp}/${maxHp} HP${item ? `, holds ${item}` : ""}): ${moves.join(", ")}`,
    ),
    ...sittingOut.map(({ name, species, reason }) => `${name} (${species}): ${reason}`),
  ]);
  say("held-back", heldBack ?? "");
  const stock = Object.entries(bag).map(
    ([item, count]) => `${ITEM_LABELS[generation - 1].get(item) ?? item} ×${count}`,
  );
  say("bag", `Bag: ${stock.join(", ") || "empty"}`);
  const plainly = (value: string): { value: string; label: string } => ({ value, label: value });
  byId("time").hidden = byId("holding").hidden = generation === 1;
  offer(
    "holder",
    party.map(({ name }, index) => ({ value: String(index), label: name })),
  );
  offer("held", [{ value: "", label: "nothing" }, ...Object.keys(bag).map(plainly)]);
  offer("area", areas.map(plainly));
  offer("gym", gyms.map(plainly));
  offer(
    "wares",
    Object.entries(shop).map(([item, price]) => ({ value: item, label: `${item}, ₽${price}` })),
  );
}

export function showLobby(lobby: LobbyState): void {
  byId("waiting").hidden = lobby.state === "idle";
  const opponent = `Generation ${lobby.generation ?? 1} opponent`;
  say(
    "lobby",
    lobby.state === "inviting" ? `Give your ${opponent} this code: ${lobby.code}` : `Waiting for a ${opponent}…`,
  );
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
  if (file.size > LARGEST_SAVE) return say("notice", `${file.name} is too large to be a save.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  send({ t: "register", name, save: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
}

export function startHome(): void {
  const team = (): string | undefined => byId("team").value.trim() || undefined;
  const time = (): Request<"explore">["time"] => byId("time").value as Request<"explore">["time"];
  const rules = (): Request<"queue">["rules"] => ({
    generation: team() && byId("generation").value ? Number(byId("generation").value) : undefined,
    clauses: [...byId("clauses").querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value),
  });
  const requests: Record<string, () => Parameters<typeof send>[0]> = {
    explore: () => ({ t: "explore", area: byId("area").value, time: time() }),
    challenge: () => ({ t: "challenge", gym: byId("gym").value, time: time() }),
    buy: () => ({ t: "buy", item: byId("wares").value, count: 1 }),
    hold: () => ({ t: "hold", index: Number(byId("holder").value), item: byId("held").value || null }),
    heal: () => ({ t: "heal" }),
    download: () => ({ t: "get-save" }),
    queue: () => ({ t: "queue", team: team(), rules: rules() }),
    invite: () => ({ t: "invite", team: team(), rules: rules() }),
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
