// The trainer's standing, and the ways into a solo battle.

import { byId, offer, say } from "../../dom.ts";
import type { Trainer } from "../replies.ts";
import type { Request } from "../requests.ts";
import { send } from "./connection.ts";
import { mayStopWaiting } from "./duels.ts";
import { offerNames, showParty } from "./party.ts";
import { countOf, numbered } from "./wording.ts";

export function showTrainer(trainer: Trainer): void {
  const { generation, money, points, badges, wins, losses, heldBack, areas, gyms, shop, inLeague } = trainer;
  byId("entrance").hidden = true;
  byId("home").hidden = false;
  say("trainer", numbered(trainer));
  const counts = [countOf(points, "point"), countOf(badges.length, "badge")];
  say("standing", [`₽${money}`, ...counts, `${wins} won, ${losses} lost`].join(" · "));
  say("held-back", heldBack ?? "");
  byId("run").hidden = !inLeague;
  byId("time").hidden = generation === 1;
  offerNames("area", areas);
  offerNames("gym", gyms);
  offer(
    "wares",
    Object.entries(shop).map(([item, price]) => ({ value: item, label: `${item}, ₽${price}` })),
  );
  showParty(trainer);
}

export function startHome(): void {
  const time = (): Request<"explore">["time"] => byId("time").value as Request<"explore">["time"];
  byId("explore").onclick = () => mayStopWaiting() && send({ t: "explore", area: byId("area").value, time: time() });
  byId("challenge").onclick = () => mayStopWaiting() && send({ t: "challenge", gym: byId("gym").value, time: time() });
  byId("buy").onclick = () => send({ t: "buy", item: byId("wares").value, count: Number(byId("count").value) });
  byId("download").onclick = () => send({ t: "get-save" });
}
