// Using, holding, buying and selling items.

import * as gen1 from "../../../../data/gen1/tables/items.ts";
import * as gen2 from "../../../../data/gen2/tables/items.ts";
import { byId, offer, offerPlaces, picked, say } from "../../dom.ts";
import { act, trainer } from "./asking.ts";

const ITEM_LABELS: Map<string, string | undefined>[] = [gen1, gen2].map(
  ({ ITEMS, itemLabel }) => new Map([...ITEMS].map(([id, name]) => [name, itemLabel(id)])),
);

const labelOf = (item: string): string => ITEM_LABELS[trainer.generation - 1].get(item) ?? item;
const choiceOf = (item: string, note = ""): { value: string; label: string } => ({
  value: item,
  label: labelOf(item) + note,
});

function offerTargets(): void {
  const { party, usable, pupils } = trainer;
  const item = byId("use-item").value;
  offerPlaces(
    "use-on",
    party.map(({ name }, index) => (pupils[item]?.includes(index) === false ? `${name} (unable)` : name)),
  );
  offerPlaces("use-move", party[picked("use-on")].moves);
  byId("use-move").hidden = usable[item] !== "move";
}

function offerPrices(id: string, prices: Record<string, number>): void {
  offer(
    id,
    Object.entries(prices).map(([item, price]) => choiceOf(item, `, ₽${price}`)),
  );
}

export function showBag(): void {
  const { generation, party, money, bag, usable, shop, sellable } = trainer;
  const stock = Object.entries(bag).map(([item, count]) => `${labelOf(item)}\u00a0×${count}`);
  say("bag", `You have ${[`₽${money}`, ...stock].join(", ")}.`);
  offer(
    "use-item",
    Object.keys(usable).map((item) => choiceOf(item)),
  );
  offerTargets();
  offer("held", [{ value: "", label: "nothing" }, ...Object.keys(bag).map((item) => choiceOf(item))]);
  offerPlaces(
    "holder",
    party.map(({ name }) => name),
  );
  offerPrices("wares", shop);
  offerPrices("goods", sellable);
  byId("using").hidden = Object.keys(usable).length === 0;
  byId("holding").hidden = generation === 1;
  byId("selling").hidden = Object.keys(sellable).length === 0;
}

export function startBag(): void {
  byId("use").onclick = () => {
    const moveIndex = byId("use-move").hidden ? undefined : picked("use-move");
    act({ t: "use", item: byId("use-item").value, index: picked("use-on"), moveIndex });
  };
  byId("use-item").onchange = byId("use-on").onchange = offerTargets;
  byId("hold").onclick = () => act({ t: "hold", index: picked("holder"), item: byId("held").value || null });
  byId("buy").onclick = () => act({ t: "buy", item: byId("wares").value, count: picked("buy-count") });
  byId("sell").onclick = () => act({ t: "sell", item: byId("goods").value, count: picked("sell-count") });
}
