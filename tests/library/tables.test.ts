import assert from "node:assert/strict";
import { test } from "node:test";
import { Dex } from "@pkmn/dex";
import { Battle, tablesOf } from "../../host/ts/index.ts";

const move = (slot) => ({ kind: "move", slot });

for (const generation of [1, 2]) {
  const { species, moves, typeChart } = tablesOf(generation);

  test(`Generation ${generation}'s tables agree with Showdown's`, () => {
    const dex = Dex.forGen(generation);
    assert.deepEqual(
      [species, moves, typeChart].map((table) => Object.keys(table).length),
      generation === 1 ? [151, 165, 15] : [251, 251, 18],
    );
    for (const { id, name, types, baseStats } of Object.values(species)) {
      const theirs = dex.species.get(name.replace("♀", "F").replace("♂", "M"));
      const { hp, atk, def, spe, spa, spd } = theirs.baseStats;
      const special = generation === 1 ? { special: spa } : { specialAttack: spa, specialDefense: spd };
      assert.deepEqual([id, types], [theirs.num, theirs.types]);
      assert.deepEqual(baseStats, { hp, attack: atk, defense: def, speed: spe, ...special });
    }
    for (const attack of Object.keys(typeChart).filter((type) => type !== "???")) {
      for (const [defender, multiplier] of Object.entries(typeChart[attack]))
        assert.equal(multiplier, dex.getImmunity(attack, defender) ? 2 ** dex.getEffectiveness(attack, defender) : 0);
    }
    assert.deepEqual(moves["Hydro Pump"], {
      id: 56,
      name: "Hydro Pump",
      type: "Water",
      power: 120,
      force: "power",
      accuracy: 80,
      pp: 5,
    });
    assert.deepEqual([moves.Growl.power, moves["Sonic Boom"].power], [null, null]);
    assert.deepEqual([moves.Growl.force, moves["Sonic Boom"].force], ["status", "fixed"]);
    assert.deepEqual(species.Ditto.learnable, ["Transform"]);
  });

  const facing = (name, seed = 1) => {
    const teams = [[{ species: "Mew", level: 40, moves: [name] }], [{ species: "Slowbro", moves: ["Splash"] }]];
    return new Battle({ generation, teams, seed });
  };
  const firstBlow = (battle) => {
    for (let turn = 0; turn < 2 && !battle.result; turn++) {
      for (const side of battle.awaiting) battle.choose(side, move(0));
      const events = battle.events(0);
      const blow = events.find(({ kind, side }) => kind === "damage" && side === 1);
      if (blow || events.some(({ kind }) => kind === "miss")) return blow;
    }
  };

  test(`every attack of Generation ${generation} deals what its damage range says`, () => {
    const indirect = /Metronome|Mirror Move|Pain Split|Toxic|Poison (Gas|Powder)|Leech Seed|Curse|Sandstorm|Swagger/;
    const withStruggleOrConfusion = /Supersonic|Confuse Ray|Sweet Kiss|Disable|Sketch/;
    for (const name of Object.keys(moves).filter(
      (name) => !indirect.test(name) && !withStruggleOrConfusion.test(name),
    )) {
      const range = facing(name).damageRange(0, name);
      for (let seed = 1; seed <= 4; seed++) {
        const blow = firstBlow(facing(name, seed));
        if (!blow) continue;
        const { min, max } = blow.critical ? range.critical : range;
        assert.ok(blow.lost >= min && blow.lost <= max, `${name} dealt ${blow.lost}, outside ${min} to ${max}`);
      }
    }
  });

  test(`Generation ${generation}'s damage range is reached at both ends, follows the battle and leaves it alone`, () => {
    const battle = facing("Thunderbolt");
    const { min, max, critical } = battle.damageRange(0, "Thunderbolt");
    const blows = Array.from({ length: 300 }, (_, seed) => firstBlow(facing("Thunderbolt", seed * 7919)));
    const dealt = blows.filter((blow) => blow && !blow.critical).map(({ lost }) => lost);
    assert.deepEqual([Math.min(...dealt), Math.max(...dealt)], [min, max]);
    assert.ok(critical.min > max);
    assert.deepEqual(firstBlow(battle), firstBlow(facing("Thunderbolt")));

    assert.deepEqual(battle.damageRange(0, "Seismic Toss"), { min: 40, max: 40, critical: null });
    assert.deepEqual(battle.damageRange(0, "Psywave"), { min: 1, max: 59, critical: null });
    assert.deepEqual(battle.damageRange(0, "Growl"), { min: 0, max: 0, critical: null });
    const dancer = facing("Swords Dance");
    const before = dancer.damageRange(0, "Strength").max;
    firstBlow(dancer);
    assert.ok(dancer.damageRange(0, "Strength").min > 2 * before);
    assert.throws(() => battle.damageRange(0, "Moonblast"), { reason: "unknown-move" });
    assert.throws(() => battle.damageRange(null, "Pound"), RangeError);
  });
}
