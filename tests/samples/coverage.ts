// What a recorded battle shows of the rules, read from the recording alone.
import { sampleJson } from "../support/files.ts";

/** The lines of a step, cut where another side acts or another move begins. */
function actionsIn(text = []) {
  const actions = [];
  for (const [label, side, argument] of text) {
    const move = /^(UsedMove|Charg)/.test(label) ? argument : undefined;
    if (move !== undefined || actions.at(-1)?.side !== side) actions.push({ side, move, labels: [] });
    actions.at(-1).labels.push(label);
  }
  return actions;
}

/** All that is out of the ordinary about a side. */
function conditionsOf({ party, active_slot, active, conditions = {} }) {
  if (!active) return ["fainted"];
  const [stats, stages] = [active.stats, active.stages].map(Object.values);
  const extremes = {
    "stat of 1": stats.includes(1),
    "stat of 999": stats.includes(999),
    "stat over 999": stats.some((stat) => stat > 999),
    "stat over 511": stats.some((stat) => stat > 511),
    "stage at its end": stages.some((stage) => Math.abs(stage) === 6),
    "staged aim": active.stages.accuracy !== 0 || active.stages.evasion !== 0,
    "no PP": active.moves.some((move, slot) => move > 0 && active.pp[slot] === 0),
    "wrapped PP": active.pp.some((pp) => pp > 61),
  };
  const status = party[active_slot].status;
  return [
    status,
    ...Object.keys({ ...active.volatiles, ...conditions }),
    ...Object.keys(extremes).filter((name) => extremes[name]),
  ];
}

/** Generation 2's lines that say little about the move before them. */
const AFTER_ANY_MOVE =
  /^(BattleText|Hurt|Sandstorm|Perish|Recovered|LeechSeedSaps|HasA|Fainted|SentOut|Critical)|Effective/;
const ITEMS = new Map(sampleJson("crystal/tables/items.json").map((item) => [item.id, item]));
/** The species that an item is made for. */
const SUITED = { light_ball: [25], stick: [83], thick_club: [104, 105], lucky_punch: [113], metal_powder: [132] };

/** Where a turn stopped and what followed, and each item and weather at work. */
function* sinceGeneration2(before, after, text, purposes, moves) {
  yield `phase ${after.phase}`;
  if (before.phase !== "choose")
    for (const [label] of text) yield `resumed ${before.phase} ${/^BattleText_(Rain|The)|Spikes/.test(label) && label}`;
  for (const [side, { party, active_slot, active }] of before.sides.entries()) {
    const { item } = party[active_slot];
    const { name, held_effect = "" } = ITEMS.get(item) ?? {};
    if (item !== after.sides[side].party[active_slot].item) yield `item ${item} gone`;
    if (SUITED[name]?.includes(active?.species) && purposes.some((purpose) => purpose.includes("damage")))
      yield `item ${item} of ${active.species}`;
    for (const { move, labels } of actionsIn(text).filter((action) => action.side === side && action.move)) {
      const { type, power, effect } = moves[move - 1];
      if (power && !/Missed|Affect/.test(labels[1]))
        yield* [`item ${item} ${held_effect.includes(type)}`, `weather ${before.weather} ${type}`];
      if (/thunder|solarbeam|synthesis|freeze/.test(effect)) yield `weather ${before.weather} ${effect}`;
      if (effect === "present") yield `present by ${active?.types.indexOf("normal")} ${labels[1]}`;
      if (before.critical_flag) yield `leftover critical ${/reversal|future/.test(effect) && effect}`;
    }
  }
}

/**
 * `basics` are the moves, effects, lines, themes and so on. `details` tell how an effect or a hindrance turned out under
 * each condition of either side, which is where the quirks lie.
 */
export function coverageOf({ id, parties, start, steps, result, cut }, moves) {
  const basics = new Set([
    `theme ${id.startsWith("moves") ? "moves" : id.replace(/-\d+$/, "")}`,
    `end ${cut ?? result}`,
  ]);
  const details = new Set();
  /** By side: what it last did, which is what Counter answers. */
  const deeds = [{}, {}];
  let before = start;
  for (const { legal, choices, random_for = [], text, state } of steps) {
    for (const options of legal) basics.add(`menu ${[...new Set(options.map((option) => option.split(":")[0]))]}`);
    basics.add(`choices ${choices.map((choice) => choice.split(":")[0]).sort()}`);
    for (const purpose of random_for) basics.add(`roll ${purpose.replace(/^\d:|\*\d+$/g, "")}`);
    const conditions = before.sides.map(conditionsOf);
    if (state.phase)
      for (const feature of sinceGeneration2(before, state, text, random_for, moves)) basics.add(feature);
    for (const { side, move, labels } of actionsIn(text)) {
      const { name, type, effect } = moves[move - 1] ?? {};
      if (effect) basics.add(`move ${move}`).add(`effect ${effect}`);
      for (const label of labels) {
        basics.add(`line ${label}`);
        (state.phase && AFTER_ANY_MOVE.test(label) ? details : basics).add(`outcome ${effect} ${label}`);
      }
      const { active_slot, party } = before.sides[side];
      if (effect === "heal" && (parties[side][active_slot].stats.hp - party[active_slot].hp) % 256 === 255) {
        basics.add("healing 255 below full");
      }
      if (effect === "paralyze" || effect === "fixed_damage") {
        const types = before.sides[1 - side].active?.types ?? [];
        for (const immune of types.filter((one) => /ghost|ground|normal/.test(one))) {
          basics.add(`${name} on ${immune} ${labels[1]}`);
        }
      }
      if (name === "counter") basics.add(`counter after ${Object.values(deeds[1 - side])} ${labels[1]}`);
      const isPlain = type ? /normal|fighting/.test(type) : deeds[side].isPlain;
      deeds[side] = { isPlain, hurtItself: labels.includes("HurtItselfText") };
      const subject = name === "counter" ? name : (effect ?? labels[0]);
      for (const [whose, list] of [conditions[side], conditions[1 - side]].entries()) {
        for (const condition of list) details.add(`${subject} ${whose} ${condition} ${labels[1]}`);
      }
    }
    before = state;
  }
  return { basics, details };
}
