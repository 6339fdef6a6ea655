// The two fighters and the weather, as a view shows them and as events change them.

import { byId, element, say } from "../../dom.ts";
import type { AnyEvent } from "../../library/either.ts";
import type { Gen2MemberView, Gen2SideView, Weather } from "../../library/gen2-types.ts";
import type { MemberView, Side } from "../../library/types.ts";
import type { Scene } from "../battle-rules.ts";
import type { Growth } from "../career-types.ts";
import { creatureText } from "./wording.ts";

type Shown = Omit<MemberView, "stats"> & Partial<Pick<Gen2MemberView, "gender" | "shiny" | "item">>;
type ShownSide = { party: (Shown | null)[]; active: number } & Partial<Pick<Gen2SideView, "conditions">>;

let sides: ShownSide[] = [];
let owners: string[] = [];
let growth: Growth[] | undefined;
let isFoeOwned: boolean | undefined;
let nearSide: Side = 0;
let weather: Weather | null = null;

export function expBar({ exp, levelExp, nextLevelExp }: Growth): HTMLElement {
  const value = nextLevelExp ? Math.max(0, exp - levelExp) / (nextLevelExp - levelExp) : 1;
  return Object.assign(element("progress"), { value, ariaLabel: "EXP" });
}

function drawFighter(id: string, side: number): void {
  const { party, active, conditions = {} } = sides[side];
  const member = party[active] as Shown;
  const { hp, maxHp, status, item } = member;
  const bar = element("meter");
  Object.assign(bar, { max: maxHp, value: hp, low: maxHp / 5, high: maxHp / 2, optimum: maxHp, ariaLabel: "HP" });
  const standing = party.map((member) => (member?.hp === 0 ? "○" : "●")).join("");
  const inForce = Object.keys(conditions).map((condition) => condition.replace("-", " "));
  byId(id).replaceChildren(
    element("small", isFoeOwned && side !== nearSide ? "◓ Already caught" : owners[side]),
    element("strong", creatureText(member)),
    bar,
    ...(growth && side === nearSide ? [expBar(growth[active])] : []),
    element("span", [`${hp} / ${maxHp} HP`, status, item, ...inForce, standing].filter(Boolean).join(" · ")),
  );
}

function draw(): void {
  drawFighter("near", nearSide);
  drawFighter("far", 1 - nearSide);
  say("weather", weather ? `Weather: ${weather}` : "");
}

export function showOwners(labels: string[]): void {
  owners = labels;
}

export function showScene(scene: Scene): void {
  const { view } = scene;
  ({ growth, isFoeOwned } = scene);
  sides = structuredClone(view.sides);
  nearSide = view.viewer ?? 0;
  weather = ("weather" in view && view.weather?.kind) || null;
  draw();
}

export function showEvent(event: AnyEvent): void {
  if (event.kind === "weather") weather = event.weather;
  else if (!("side" in event)) return;
  else {
    const side = sides[event.side];
    const member = side.party[event.index];
    if (event.kind === "send-out") {
      side.party[event.index] = { moves: [], status: null, ...member, ...event };
      side.active = event.index;
    } else if (member && "hp" in event) member.hp = event.hp;
    else if (member && event.kind === "status") member.status = event.status;
    else if (member && event.kind === "held-item")
      member.item = event.change === "shown" || event.change === "gained" ? event.item : null;
  }
  draw();
}
