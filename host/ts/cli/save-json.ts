// A save as `inspect --json` prints it.
import type { BoxedCreature, LaterContents, Mail, PartyCreature, SavedName, SaveReport } from "../save/index.ts";

export type WholeSave = NonNullable<SaveReport["save"]>;

function nameJson(key: string, { text, hex, isGarbled }: SavedName): object {
  return { [key]: isGarbled ? null : text, [`${key}_hex`]: hex };
}

function boxedJson(creature: BoxedCreature): object {
  const { dex, nickname, otName, otId, level, exp, dvs, statExp, moves, pp, ppUps } = creature;
  const { item, happiness, pokerus, caught, shiny, unownLetter } = creature;
  return {
    ...{ dex, ...nameJson("nickname", nickname), ...nameJson("ot_name", otName) },
    ...{ ot_id: otId, level, exp, dvs, stat_exp: statExp, moves, pp, pp_ups: ppUps },
    ...{
      item,
      happiness,
      pokerus,
      caught_hex: caught?.toString(16).padStart(4, "0"),
      shiny,
      unown_letter: unownLetter,
    },
  };
}

function mailJson({ messageHex, authorHex, authorId, dex, item }: Mail): object {
  return { message_hex: messageHex, author_hex: authorHex, author_id: authorId, dex, item };
}

function memberJson(member: PartyCreature): object {
  const { speciesIndex, hp, status, stats, egg, mail, sitsOut } = member;
  return {
    ...boxedJson(member),
    ...{
      species_index: speciesIndex,
      hp,
      status,
      stats: stats.spa === undefined ? stats : { ...stats, spc: undefined },
    },
    ...{ egg, mail: mail && mailJson(mail), sits_out: egg ? undefined : sitsOut },
  };
}

function laterJson(save: WholeSave & LaterContents): object {
  return {
    box_counts: save.boxCounts,
    copy: save.copy,
    trainer_gender: save.trainerGender,
    kanto_badges: save.kantoBadges,
    mothers_money: save.mothersMoney,
    coins: save.coins,
    balls: save.balls,
    key_items: save.keyItems,
    tms_hms: save.machines,
    pc_items: save.pcItems,
    play_time: save.playTime,
    map: save.map,
    position: save.position,
    clock_offset: save.clockOffset,
    hall_of_fame_count: save.hallOfFameCount,
    mailbox_count: save.mailboxCount,
    unown_dex: save.unownDex,
    first_unown_seen: save.firstUnownSeen,
    day_care_egg_waiting: save.dayCareEggWaiting,
    box_species: save.boxes.map((box) => box?.map(({ speciesIndex }) => speciesIndex) ?? null),
    day_care: save.dayCare.map(boxedJson),
  };
}

export function saveJson(save: WholeSave): object {
  return {
    ...nameJson("trainer_name", save.trainerName),
    trainer_id: save.trainerId,
    money: save.money,
    badges: save.badges,
    bag: save.bag,
    dex_owned_count: save.dexOwnedCount,
    dex_seen_count: save.dexSeenCount,
    current_box: save.currentBox + 1,
    ...(save.generation === 2
      ? laterJson(save as WholeSave & LaterContents)
      : { boxes_initialised: save.boxesInitialised, box_counts: save.boxes.map((box) => box?.length ?? null) }),
    party: save.party.map(memberJson),
  };
}
