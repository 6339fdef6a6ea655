// A short story: a first partner, a shop, a nurse, tall grass, a trainer and a leader's badge. The trees at the top
// of the square each ask for one more of the game's screens.
import { Rom, Special } from "../../host/ts/generated/journey/traveller.ts";
import { ADVENTURE } from "./adventure.ts";
import type { RomSource } from "./rom.ts";
import { each, TABLES } from "./tables.ts";

const [PIDGEY, RATTATA, ABRA, GASTLY, CYNDAQUIL, TOGEPI] = [16, 19, 63, 92, 155, 175];
const [MASTER_BALL, BALL, BICYCLE, HYPER_POTION, POTION, CANDY, CUT_MACHINE] = [1, 5, 7, 16, 18, 32, 243];
const SPLASH = 150;
/** The five flags after it are the Pokédex, the Pokégear and its cards. */
const BADGE = 0;
const [HAS_PARTNER, BEAT_WALKER, BEAT_LEADER] = [20, 21, 22];
const [LEADER, WALKER] = [1, 2];
/** A class's habits: it switches often, and uses an item as soon as it is worth it. */
const CUNNING = 0x41;
const DEX_BANK = Rom.DexEntries >> 14;

const special = (name: keyof typeof Special): string => `special ${Special[name]}`;
const talk = (script: string): string => `faceplayer; opentext; ${script}; closetext; end`;

const PROFESSOR = `checkevent ${HAS_PARTNER}; iftrue [jumptextfaceplayer "Off you go."]; pokepic ${CYNDAQUIL}
  ${talk(`writetext "This one likes you.\\fWill you take it\\nalong?"; yesorno; closepokepic; iffalse [closetext; end]
    givepoke ${CYNDAQUIL}, 13, 0, 0; giveitem ${MASTER_BALL}, 9; giveitem ${CANDY}, 2; giveitem ${BICYCLE}, 1
    ${each(5, (flag) => `setflag ${flag}`)}; addcellnum 1; setevent ${HAS_PARTNER}`)}`;
const GYM = `checkevent ${BEAT_LEADER}; iftrue [jumptextfaceplayer "Wear it well."]
  faceplayer; opentext; writetext "Show me, <PLAYER>."; waitbutton; closetext
  winlosstext "You were better.", 0; loadtrainer ${LEADER}, 1; startbattle; reloadmapafterbattle
  ${talk(`setflag ${BADGE}; writetext "Take the badge."; waitbutton; verbosegiveitem ${CUT_MACHINE}, 1; setevent ${BEAT_LEADER}`)}`;

/** From the left. */
export const STALLS: Record<string, string> = {
  shop: "pokemart 0, 0",
  nurse: `writetext "Rest a while."; waitbutton; ${special("HealParty")}`,
  pc: special("PokemonCenterPC"),
  egg: `giveegg ${TOGEPI}, 5`,
  wild: `loadwildmon ${ABRA}, 3; startbattle; reloadmapafterbattle`,
  legend: `loadvar 3, 9; loadwildmon ${RATTATA}, 60; startbattle; reloadmapafterbattle`,
  trainer: `loadtrainer ${LEADER}, 2; startbattle; reloadmapafterbattle`,
  lesson: `loadwildmon ${RATTATA}, 5; catchtutorial 3`,
  puzzle: `${special("UnownPuzzle")}; iffalse [closetext; end]; writetext "It opens."; waitbutton`,
  map: special("OverworldTownMap"),
  radio: `setval 3; ${special("MapRadio")}`,
  diploma: special("Diploma"),
  rival: `${special("NameRival")}; writetext "So, <RIVAL>."; waitbutton`,
  fame: "halloffame",
};

export const TALE: RomSource = {
  maps: {
    Home: {
      environment: "indoor",
      landmark: "ELDER TOWN",
      spawn: [2, 2],
      picture: "XXXXXX B----- ------ ------ ------ MM----",
      warps: [
        [0, 5, "Square", 1],
        [1, 5, "Square", 1],
      ],
      objects: [{ at: [2, 3], behaviour: "up", script: PROFESSOR }],
    },
    Square: {
      landmark: "ELDER TOWN",
      picture: `
        TRRRTTTTTTTTTTTTTTTT
        TODW...............T
        T,,,,,,,,,,,,,,,,,,T
        T,.................T
        T,..........*..*...T
        T,..""""...........T
        T,..""""...........T
        TTTTTTTTTTTTTTTTTTTT`,
      warps: [[2, 1, "Home", 1]],
      signs: Object.values(STALLS).map((script, index) => [4 + index, 0, `opentext; ${script}; closetext; end`]),
      objects: [
        {
          at: [9, 4],
          kind: "trainer",
          sight: 2,
          script: `dw ${BEAT_WALKER}; db ${WALKER}, 1; dw "You there!", "Oh well.", 0, [endifjustbattled; end]`,
        },
        { at: [14, 6], sprite: "neighbour", behaviour: "left", script: GYM },
      ],
    },
  },
  placed: {
    [Rom.HappinessChanges + 15]: "db 255, 255, 255, 0, 0, 0, 251, 251, 246",
    ...ADVENTURE,
    ...TABLES,
    [Rom.EngineFlags]: `dw 0xd857; db 1; dw 0xd84c; db 1; ${[0x80, 1, 2, 4].map((bit) => `dw 0xd957; db ${bit}`).join("; ")}`,
    [Rom.Marts]: `dw [db 2, ${POTION}, ${BALL}, 0xff]`,
    [Rom.ShopRemarks]: 'dw [dw "How many?", "So much.", "Too dear.<PROMPT>", "No room.<PROMPT>", "Thanks.<PROMPT>"]',
    [Rom.ItemDescriptions]: `dw Use; ${each(254, () => "dw Use")}; Use: db "A use-<NEXT>ful thing.@"`,
    [Rom.DexBanks]: each(4, () => `db ${DEX_BANK}`),
    [Rom.DexEntries]: `${each(251, () => "dw Page")}; Page: db "SHY@"; dw 104, 55; db "It hides@", "in the grass.@"`,
    [Rom.Species + (TOGEPI - 1) * 32 + 15]: "db 1",
    [Rom.JohtoGrass]: `db 1, Square, 60, 60, 60; ${each(21, () => `db 2, ${RATTATA}`)}; db 0xff`,
    [Rom.ClassNames]: 'db "LEADER@", "WALKER@"',
    [Rom.Leaders]: `db ${LEADER}, 0xff`,
    [Rom.TrainerClasses]: `db ${HYPER_POTION}, 0, 25, 0, 0, ${CUNNING}, 0; db 0, 0, 4, 0, 0, 0, 0`,
    [Rom.TrainerGroups]: `dw [db "IVY@", 0, 3, ${PIDGEY}, 4, ${PIDGEY}, 0xff
      db "REED@", 1, 28, ${RATTATA}, ${SPLASH}, 0, 0, 0, 2, ${PIDGEY}, ${SPLASH}, 0, 0, 0, 2, ${GASTLY}, 55, 0, 0, 0, 0xff]
      dw [db "JO@", 0, 3, ${RATTATA}, 0xff]`,
    [Rom.CallerNames]: 'dw [db "HOME@"]',
    [Rom.Contacts + 12]: 'db 0, 0, 9, 9, 7; dba [opentext; writetext "Hello, dear."; waitbutton; closetext; end]',
    [Rom.SpawnPoints + 4 * 14]: "db 1, Home, 2, 2",
  },
};
