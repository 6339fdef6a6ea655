// The rest of the game's own scripts, written anew and briefly: trainers, items, field moves, rods and the phone.
// Each text that machine code shows says its own name.
import { Ram, RomScript, RomText, Routine, Special } from "../../host/ts/generated/journey/traveller.ts";

const [BY_WARP, BY_TELEPORT, BY_DOOR, BY_FALL, BY_FLYING] = [0xf1, 0xf4, 0xf5, 0xf6, 0xfc];
const [TRAVEL, FROM_VALUE] = [8, 0xff];

const asm = (name: keyof typeof Routine): string => `callasm ${Routine[name]}`;
const special = (name: keyof typeof Special): string => `special ${Special[name]}`;
const say = (words: string): string => `opentext; writetext "${words}"; waitbutton; closetext`;
const offer = (question: string, yes: string): string =>
  `opentext; writetext "${question}"; yesorno; closetext; iftrue [${yes}]; end`;
const travel = (how: string): string => `${how}; writevar ${TRAVEL}; ${special("UpdatePlayerSprite")}`;

const FIGHT = "randomwildmon; startbattle; reloadmapafterbattle; end";
const WHITE_OUT = `${say("All went white.")}; ${special("HealParty")}; ${asm("HalveMoney")}; ${asm("GetWhiteoutSpawn")}
  ${special("WarpToSpawnPoint")}; newloadmap ${BY_WARP}; endall`;
const CHALLENGE = `opentext; trainertext 0; waitbutton; closetext; loadtemptrainer; startbattle; reloadmapafterbattle
  trainerflagaction 1; loadmem ${Ram.HasJustBattled}, -1; scripttalkafter`;
const CUT = `${asm("CutDownTreeOrGrass")}; end`;
const SURF = `${travel(`readmem ${Ram.Mount}`)}; ${special("SurfStartStep")}; applymovement PLAYER, ${Ram.Movements}; end`;
const WHIRLPOOL = `${asm("DisappearWhirlpool")}; end`;
const HEADBUTT = `${asm("ShakeHeadbuttTree")}; ${asm("TreeMonEncounter")}; iftrue [${FIGHT}]; ${say("Nothing fell.")}; end`;
const ESCAPE = `${travel("setval 0")}; newloadmap ${BY_DOOR}; end`;
const ANSWER = `opentext; ${asm("RingTwiceStartCall")}; memcall ${Ram.CallersScript}; waitbutton; ${asm("HangUp")}
  closetext; ${asm("InitCallReceiveDelay")}; end`;

const SCRIPTS: Partial<Record<RomScript, string>> = {
  [RomScript.StartMenu]: `${asm("StartMenu")}; sjump AfterMenu`,
  [RomScript.UseRegisteredItem]: `${asm("SelectMenu")}
    AfterMenu: readmem ${Ram.MenuOutcome}; iffalse [end]; memjump ${Ram.MenuScript}`,
  [RomScript.Fall]: `newloadmap ${BY_FALL}; applymovement PLAYER, [skyfall; step_end]; end`,
  [RomScript.Whirl]: "applymovement PLAYER, [step_dig 16; turn_in DOWN; step_end]; end",
  [RomScript.GiveItem]: `writetext "A gift!"; iffalse [pocketisfull; end]; itemnotify; end`,
  [RomScript.FindItemInBall]: `${asm("FindItemInBallScriptTryReceiveItem")}; iffalse [${say("No room.")}; end]
    disappear LAST_TALKED; opentext; writetext [text_start; db "Found @"; text_ram ${Ram.Buffer3}; text_end]
    waitbutton; closetext; end`,
  [RomScript.HiddenItem]: `readmem ${Ram.HiddenItem + 2}; giveitem ${FROM_VALUE}, 1; ${asm("SetMemEvent")}; end`,
  [RomScript.FruitTree]: `${asm("GetCurTreeFruit")}; ${asm("TryResetFruitTrees")}; ${asm("CheckFruitTree")}
    iftrue [${say("It is bare.")}; end]; readmem ${Ram.Fruit}; giveitem ${FROM_VALUE}, 1; ${asm("PickedFruitTree")}; end`,
  [RomScript.SeenByTrainer]: `loadtemptrainer; ${asm("TrainerWalkToPlayer")}; applymovementlasttalked ${Ram.Movements}
    writeobjectxy LAST_TALKED; faceobject PLAYER, LAST_TALKED; ${CHALLENGE}`,
  [RomScript.TalkToTrainer]: `faceplayer; trainerflagaction 2; iftrue [scripttalkafter]; ${CHALLENGE}`,
  [RomScript.WildBattle]: FIGHT,
  [RomScript.WhiteOutInBattle]: WHITE_OUT,
  [RomScript.FaintOfPoison]: `opentext; ${asm("DoPoisonStepCheckWhitedOut")}; closetext; iffalse [${WHITE_OUT}]; end`,
  [RomScript.RepelWoreOff]: `${say("It wore off.")}; end`,
  [RomScript.HatchEgg]: `${asm("OverworldHatchEgg")}; end`,
  [RomScript.Cut]: CUT,
  [RomScript.OfferCut]: offer("Cut it?", CUT),
  [RomScript.CannotCut]: `${say("A thin tree.")}; end`,
  [RomScript.Surf]: SURF,
  [RomScript.OfferSurf]: offer("Swim?", SURF),
  [RomScript.Whirlpool]: WHIRLPOOL,
  [RomScript.OfferWhirlpool]: offer("Calm it?", WHIRLPOOL),
  [RomScript.Waterfall]: `Climb: applymovement PLAYER, [turn_waterfall UP; step_end]
    ${asm("ScriptUsedWaterfallCheckContinueWaterfall")}; iffalse Climb; end`,
  [RomScript.Headbutt]: HEADBUTT,
  [RomScript.RockSmash]: `applymovementlasttalked [rock_smash 10; step_end]; disappear LAST_TALKED; end`,
  [RomScript.Strength]: `${asm("SetStrengthFlag")}; end`,
  [RomScript.Flash]: `${asm("BlindingFlash")}; end`,
  [RomScript.SweetScent]: `${asm("SweetScentEncounter")}; iftrue [${FIGHT}]; ${say("Nothing came.")}; end`,
  [RomScript.Fly]: `${asm("HideSprites")}; ${asm("FlyFromAnim")}; ${special("WarpToSpawnPoint")}; newloadmap ${BY_FLYING}
    ${asm("FlyToAnim")}; ${asm("FlyFunctionReturnFromFly")}; end`,
  [RomScript.Teleport]: `${special("WarpToSpawnPoint")}; newloadmap ${BY_TELEPORT}; end`,
  [RomScript.Dig]: ESCAPE,
  [RomScript.EscapeRope]: ESCAPE,
  [RomScript.Mount]: `${travel("setval 1")}; end`,
  [RomScript.Dismount]: `${travel("setval 0")}; end`,
  [RomScript.Bite]: FIGHT,
  [RomScript.NoBite]: `${say("No bite.")}; end`,
  [RomScript.ItemNearby]: `${say("It hums.")}; end`,
  [RomScript.NoItemNearby]: `${say("It is silent.")}; end`,
  [RomScript.ReceiveCall]: ANSWER,
  [RomScript.JustTalk]: `${say("They are right here.")}; end`,
};

/** The cartridge's scripts lie close together, so each place has only a jump. */
export const ADVENTURE: Record<number, string> = {
  ...Object.fromEntries(Object.entries(SCRIPTS).map(([place, script]) => [place, `sjump [${script}]`])),
  ...Object.fromEntries(
    Object.entries(RomText)
      .filter(([, place]) => typeof place === "number")
      .map(([name, place]) => [place, `text_far "${name}<PROMPT>"; text_end`]),
  ),
};
