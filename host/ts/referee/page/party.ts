// The party, the bag and the boxes between battles.

import * as gen1 from "../../../../data/gen1/tables/items.ts";
import * as gen2 from "../../../../data/gen2/tables/items.ts";
import { button, byId, element, offer, say } from "../../dom.ts";
import { PARTY_LIMIT } from "../../generated/trainer.ts";
import type { BoxLine, PartyLine } from "../career-types.ts";
import type { Reply, Trainer } from "../replies.ts";
import type { ClientMessage, Request } from "../requests.ts";
import { send } from "./connection.ts";
import { marksOf } from "./field.ts";
import { afterAMoment } from "./presses.ts";
import { answerText, questionText } from "./wording.ts";

const ITEM_LABELS: Map<string, string | undefined>[] = [gen1, gen2].map(
  ({ ITEMS, itemLabel }) => new Map([...ITEMS].map(([id, name]) => [name, itemLabel(id)])),
);

let trainer: Trainer;
/** The item that was used last, with the answers that it has had. */
let use: Request<"use">;

const picked = (id: string): number => Number(byId(id).value);

export function offerNames(id: string, names: string[]): void {
  offer(
    id,
    names.map((name) => ({ value: name, label: name })),
  );
}

function offerPlaces(id: string, labels: string[]): void {
  offer(
    id,
    labels.map((label, place) => ({ value: String(place), label })),
  );
}

function sendUnlessRunEnds(request: ClientMessage): void {
  if (!trainer.inLeague || confirm("This ends your run through the Elite Four. Go ahead?")) send(request);
}

function row(heading: string, ...details: (string | HTMLElement)[]): HTMLElement {
  const item = element("li");
  item.append(
    element("strong", heading),
    ...details.map((part) => (typeof part === "string" ? element("span", part) : part)),
  );
  return item;
}

function memberRow(member: PartyLine, index: number): HTMLElement {
  const { name, species, level, hp, maxHp, status, item, exp, nextLevelExp, moves, pp, maxPp } = member;
  const growth = `${exp} EXP${nextLevelExp ? `, ${Math.max(1, nextLevelExp - exp)} to the next level` : ""}`;
  const raise = button("Move up", () => send({ t: "reorder", index, other: index - 1 }), "switch");
  return row(
    `${name} (${species}${marksOf(member)}), level ${level}`,
    [`${hp}/${maxHp} HP`, hp === 0 ? "fainted" : status, item && `holds ${item}`, growth].filter(Boolean).join(" · "),
    moves.map((move, slot) => `${move} ${pp[slot]}/${maxPp[slot]}`).join(", "),
    ...(index > 0 ? [Object.assign(raise, { ariaLabel: `Move ${name} up` })] : []),
  );
}

function boxRow(creature: BoxLine, box: number, slot: number): HTMLElement {
  if (!creature) return row("An egg");
  const isFull = trainer.party.length + trainer.sittingOut.length === PARTY_LIMIT;
  const take = (): void => sendUnlessRunEnds({ t: "withdraw", box, slot, index: isFull ? picked("boxer") : undefined });
  return row(
    `${creature.name} (${creature.species}), level ${creature.level}`,
    button(isFull ? "Swap" : "Withdraw", take, "switch"),
  );
}

function offerMoves(): void {
  offerPlaces("use-move", trainer.party[picked("use-on")].moves);
  byId("use-move").hidden = trainer.usable[byId("use-item").value] !== "move";
}

function askForBox(): void {
  byId("boxed").replaceChildren();
  if (byId<HTMLDetailsElement>("boxes").open) send({ t: "get-box", box: picked("box") });
}

export function showParty(shown: Trainer): void {
  trainer = shown;
  const { generation, party, sittingOut, bag, usable, boxCount, currentBox } = trainer;
  byId("party").replaceChildren(
    ...party.map(memberRow),
    ...sittingOut.map(({ name, species, reason }) => row(`${name} (${species})`, reason)),
  );
  const stock = Object.entries(bag).map(
    ([item, count]) => `${ITEM_LABELS[generation - 1].get(item) ?? item} ×${count}`,
  );
  say("bag", `Bag: ${stock.join(", ") || "empty"}`);
  for (const id of ["use-on", "holder", "boxer"])
    offerPlaces(
      id,
      party.map(({ name }) => name),
    );
  offerNames("use-item", Object.keys(usable));
  offerMoves();
  byId("using").hidden = Object.keys(usable).length === 0;
  byId("holding").hidden = generation === 1;
  offer("held", [{ value: "", label: "nothing" }, ...Object.keys(bag).map((value) => ({ value, label: value }))]);
  byId("question").replaceChildren();

  const box = byId("box").value || String(currentBox);
  offerPlaces(
    "box",
    Array.from({ length: boxCount }, (_, at) => `Box ${at + 1}${at === currentBox ? " (current)" : ""}`),
  );
  byId("box").value = box;
  askForBox();
}

export function showBox({ box, creatures }: Reply<"box">): void {
  const rows = creatures.map((creature, slot) => boxRow(creature, box, slot));
  byId("boxed").replaceChildren(...(rows.length > 0 ? rows : [element("li", "This box is empty.")]));
}

export function showQuestion({ question, answers }: Reply<"question">): void {
  const buttons = answers.map((answer) =>
    button(answerText(answer, question), () => {
      use = { ...use, answers: [...(use.answers ?? []), answer] };
      byId("question").replaceChildren();
      send(use);
    }),
  );
  byId("question").replaceChildren(
    element("p", questionText(question, trainer.party[question.index].name)),
    ...afterAMoment(buttons),
  );
}

export function startParty(): void {
  byId("heal").onclick = () => sendUnlessRunEnds({ t: "heal" });
  byId("hold").onclick = () => send({ t: "hold", index: picked("holder"), item: byId("held").value || null });
  byId("deposit").onclick = () => sendUnlessRunEnds({ t: "deposit", index: picked("boxer"), box: picked("box") });
  byId("use").onclick = () => {
    const moveIndex = byId("use-move").hidden ? undefined : picked("use-move");
    use = { t: "use", item: byId("use-item").value, index: picked("use-on"), moveIndex };
    send(use);
  };
  byId("use-item").onchange = byId("use-on").onchange = offerMoves;
  byId("box").onchange = byId("boxes").ontoggle = askForBox;
}
