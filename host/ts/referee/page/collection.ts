// The gifts and the Pokédex, which are asked for while they are open.

import { byId, element, offer, say } from "../../dom.ts";
import type { DexLine, Reply } from "../replies.ts";
import { offerRow, trainer } from "./asking.ts";
import { send } from "./connection.ts";

let lines: DexLine[] = [];

const isOpen = (id: string): boolean => byId<HTMLDetailsElement>(id).open;

export function showCollection(): void {
  const { waitingGifts } = trainer;
  byId("gifts").hidden = waitingGifts === null;
  say("gifts-title", waitingGifts ? `Gifts (${waitingGifts} waiting)` : "Gifts");
  if (isOpen("gifts")) send({ t: "get-gifts" });
  if (isOpen("pokedex")) send({ t: "get-pokedex" });
}

export function showGifts({ gifts }: Reply<"gifts">): void {
  byId("gift-list").replaceChildren(...gifts.map(offerRow));
}

/** The one that is `shown` stays on the list, even if it is owned. */
function offerSpecies(shown: string): void {
  const choices = lines.flatMap(({ species, standing }, index) => {
    const label = `#${index + 1} ${species}${standing === "unseen" ? "" : `, ${standing}`}`;
    return standing === "owned" && byId("missing").checked && species !== shown ? [] : { value: species, label };
  });
  offer("species", choices);
  if (shown) byId("species").value = shown;
}

function askForSpecies(): void {
  if (byId("species").value) send({ t: "get-species", species: byId("species").value });
}

export function showPokedex({ pokedex }: Reply<"pokedex">): void {
  lines = pokedex;
  const count = (...standings: string[]): number => lines.filter(({ standing }) => standings.includes(standing)).length;
  say("tally", `${count("seen", "owned")} seen and ${count("owned")} owned, of ${lines.length}.`);
  offerSpecies(byId("species").value);
  askForSpecies();
}

export function showSpecies({ species, ways }: Reply<"species">): void {
  offerSpecies(species);
  const none = element("li", "It comes only from a cartridge or a trade between handhelds.");
  byId("ways").replaceChildren(...(ways.length > 0 ? ways.map(offerRow) : [none]));
}

export function startCollection(): void {
  byId("gifts").ontoggle = byId("pokedex").ontoggle = showCollection;
  byId("species").onchange = askForSpecies;
  byId("missing").onchange = () => offerSpecies(byId("species").value);
}
