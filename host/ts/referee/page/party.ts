// The party, its names and the boxes between battles.

import { button, byId, element, offerPlaces, picked } from "../../dom.ts";
import { PARTY_LIMIT } from "../../generated/trainer.ts";
import type { BoxLine, PartyLine } from "../career-types.ts";
import type { Reply } from "../replies.ts";
import { act, row, trainer } from "./asking.ts";
import { send } from "./connection.ts";
import { expBar } from "./field.ts";
import { creatureText, powerText } from "./wording.ts";

function memberRow(member: PartyLine, index: number): HTMLElement {
  const { name, hp, maxHp, status, item, exp, nextLevelExp, moves, pp, maxPp } = member;
  const growth = `${exp} EXP${nextLevelExp ? `, ${Math.max(1, nextLevelExp - exp)} to the next level` : ""}`;
  const raise = button("↑", () => act({ t: "reorder", index, other: index - 1 }), "switch");
  const details = [
    [`${hp}/${maxHp} HP`, hp === 0 ? "fainted" : status, item && `holds ${item}`, growth].filter(Boolean).join(" · "),
    expBar(member),
    moves.map((move, slot) => `${move} ${pp[slot]}/${maxPp[slot]}${powerText(move, trainer.generation)}`).join(", "),
  ];
  return row(
    creatureText(member),
    details,
    ...(index > 0 ? [Object.assign(raise, { ariaLabel: `Move ${name} up` })] : []),
  );
}

function boxRow(creature: BoxLine, box: number, slot: number): HTMLElement {
  if (!creature) return row("An egg", []);
  const isFull = trainer.party.length + trainer.sittingOut.length === PARTY_LIMIT;
  const take = (): void => act({ t: "withdraw", box, slot, index: isFull ? picked("boxer") : undefined });
  return row(
    creatureText(creature),
    [],
    button(isFull ? "Swap" : "Withdraw", take, "switch"),
    button("Release", () => act({ t: "release", box, slot }), "run"),
  );
}

function askForBox(): void {
  byId("boxed").replaceChildren();
  byId("choose-box").disabled = picked("box") === trainer.currentBox;
  if (byId<HTMLDetailsElement>("boxes").open) send({ t: "get-box", box: picked("box") });
}

export function showParty(): void {
  const { party, sittingOut, boxCount, currentBox, savedName, canRename } = trainer;
  byId("party").replaceChildren(
    ...party.map(memberRow),
    ...sittingOut.map(({ name, species, reason }) => row(`${name} (${species})`, [reason])),
  );
  const names = party.map(({ name }) => name);
  offerPlaces("boxer", names);
  offerPlaces("named", canRename ? [...names, `${savedName} (you, in the save)`] : names);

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

export function startParty(): void {
  byId("heal").onclick = () => act({ t: "heal" });
  byId("deposit").onclick = () => act({ t: "deposit", index: picked("boxer"), box: picked("box") });
  byId("choose-box").onclick = () => act({ t: "choose-box", box: picked("box") });
  byId("box").onchange = byId("boxes").ontoggle = askForBox;
  byId("naming").onsubmit = (event) => {
    event.preventDefault();
    const index = picked("named") < trainer.party.length ? picked("named") : undefined;
    act({ t: "rename", name: byId("new-name").value, index });
  };
}
