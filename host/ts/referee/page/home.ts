// The trainer's standing, and the ways into a solo battle.

import { button, byId, element, offer, picked, say } from "../../dom.ts";
import type { Offer, Reply, Trainer } from "../replies.ts";
import type { Request } from "../requests.ts";
import { act, setTrainer, trainer } from "./asking.ts";
import { showBag } from "./bag.ts";
import { showCollection } from "./collection.ts";
import { send } from "./connection.ts";
import { showParty } from "./party.ts";
import { countOf, numbered, rewardLines } from "./wording.ts";

function offerNames(id: string, names: string[]): void {
  offer(
    id,
    names.map((name) => ({ value: name, label: name })),
  );
}

function stepParts(next: Offer | null): HTMLElement[] {
  const request = next?.request;
  return request ? [element("p", next.note), button(next.text, () => act(request))] : [];
}

export function showTrainer(shown: Trainer): void {
  const { generation, money, points, badges, wins, losses, heldBack, areas, routes, gyms, inLeague, next } = shown;
  const newestGym = trainer ? gyms.find((gym) => !trainer.gyms.includes(gym)) : gyms.at(-1);
  setTrainer(shown);
  byId("entrance").hidden = true;
  byId("home").hidden = false;
  say("trainer", numbered(shown));
  const counts = [countOf(points, "point"), countOf(badges.length, "badge")];
  say("standing", [`₽${money}`, ...counts, `duels ${wins}–${losses}`].join(" · "));
  say("held-back", heldBack ?? "");
  byId("run").hidden = !inLeague;
  byId("time").hidden = generation === 1;
  byId("next").replaceChildren(...stepParts(next));
  offerNames("area", areas);
  offerNames("gym", gyms);
  if (newestGym) byId("gym").value = newestGym;
  offer(
    "route",
    routes.map(({ text, note, request }) => ({
      value: String((request as Request<"route">).route),
      label: note ? `${text} (${note})` : text,
    })),
  );
  for (const show of [showParty, showBag, showCollection]) show();
}

export function showChange({ trainer: changed, rewards }: Reply<"trainer">): void {
  if (rewards) say("news", rewardLines(rewards, trainer.party).join(" "));
  showTrainer(changed);
}

export function startHome(): void {
  byId("explore").onclick = () => act({ t: "explore", area: byId("area").value });
  byId("battle-route").onclick = () => act({ t: "route", route: picked("route") });
  byId("challenge").onclick = () => act({ t: "challenge", gym: byId("gym").value });
  byId("download").onclick = () => send({ t: "get-save" });
}
