// The moves that can be used outside a battle, from the menu or by facing what they work on.

import { MoveId, SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { ABSENT, Behaviour, hero, objectAt } from "../actor";
import { senseGround } from "../actors/steps";
import { Ram, Rom, RomScript, RomText, Routine } from "../addresses";
import { askMember, carryOn, fadeTo, notice, notify, speak, stageSpectacle } from "../ask";
import { Direction } from "../direction";
import { BikeBit, EventId, JohtoBadge, MapId, StatusBit, Travel } from "../facts";
import { Saved } from "../fields";
import { hasJohtoBadge, isSurfing, setEvent, setStatus } from "../flags";
import { canBeCut, Footing, footingOf, Ground, isGround } from "../ground";
import { blockUnder, keepScreen, map, setBlockUnder } from "../map";
import { chooseUserOf, chosenSpecies, isEggChosen, memberAt, memberInHand, nameChosen } from "../members";
import { nearPointer, romByte, romRow } from "../rom";
import { savedBit, setSavedBit } from "../saved";
import { followMenuWith, onRoutine, setTruth, setValue, startScript } from "../script/machine";
import { DEEPEST_FADE, Spectacle } from "../stage";
import { world } from "../state";
import { chooseLighting, isPitchDark } from "../time";
import { setWork } from "../work";
import { facedGround, facedObject, facedX, facedY } from "./facing";
import { dig, fly, teleport } from "./travel";

const enum StrengthState {
  Ready,
  Lacking,
  InUse,
}

const BLOCK_ROW_BYTES: u32 = 3;
const CLEARING_TICKS: u32 = 12;

let giver: u32 = 0;

export function isFieldMove(move: u32): bool {
  if (badgeFor(move) !== ABSENT || move === MoveId.Dig || move === MoveId.Teleport) return true;
  if (move === MoveId.Headbutt || move === MoveId.RockSmash || move === MoveId.SweetScent) return true;
  return move === MoveId.SoftBoiled || move === MoveId.MilkDrink;
}

function badgeFor(move: u32): u32 {
  if (move === MoveId.Cut) return JohtoBadge.Hive;
  if (move === MoveId.Fly) return JohtoBadge.Storm;
  if (move === MoveId.Surf) return JohtoBadge.Fog;
  if (move === MoveId.Strength) return JohtoBadge.Plain;
  if (move === MoveId.Flash) return JohtoBadge.Zephyr;
  if (move === MoveId.Whirlpool) return JohtoBadge.Glacier;
  return move === MoveId.Waterfall ? JohtoBadge.Rising : ABSENT;
}

function isAllowed(move: u32): bool {
  return badgeFor(move) === ABSENT || hasJohtoBadge(badgeFor(move));
}

function canUse(move: u32): bool {
  return chooseUserOf(move) && isAllowed(move);
}

/** The row that says what the faced block becomes, from a table of lists for each tileset, or 0. */
function clearingRow(table: u32): u32 {
  const list = romRow(table, BLOCK_ROW_BYTES, map.tileset);
  return list === 0 ? 0 : romRow(nearPointer(list + 1), BLOCK_ROW_BYTES, blockUnder(facedX(), facedY()));
}

function facesCuttable(): bool {
  return canBeCut(facedGround()) && clearingRow(Rom.CutBlocks) !== 0;
}

function facesWhirlpool(): bool {
  return isGround(facedGround(), Ground.Whirlpool) && clearingRow(Rom.WhirlpoolBlocks) !== 0;
}

function facesWaterfall(): bool {
  return hero.facing === <u32>Direction.Up && isGround(facedGround(), Ground.Waterfall);
}

function canPutToSea(): bool {
  if (isSurfing() || savedBit(Saved.BikeFlags, BikeBit.MustRide)) return false;
  return footingOf(facedGround()) === Footing.Water && ((world.barredWays >> <u8>hero.facing) & 1) === 0;
}

function chooseMount(): void {
  setWork(Ram.Mount, chosenSpecies() === SpeciesId.Pikachu ? Travel.SurfOnPikachu : Travel.Surf);
  nameChosen();
}

/** For a press of Confirm. Returns whether a script has begun. */
export function offerFieldMove(): bool {
  const ground = facedGround();
  if (isGround(ground, Ground.CutTree))
    return startScript(canUse(MoveId.Cut) ? RomScript.OfferCut : RomScript.CannotCut);
  if (isGround(ground, Ground.Whirlpool))
    return startScript(
      canUse(MoveId.Whirlpool) && facesWhirlpool() ? RomScript.OfferWhirlpool : RomScript.CannotWhirlpool,
    );
  if (isGround(ground, Ground.Waterfall))
    return startScript(
      canUse(MoveId.Waterfall) && facesWaterfall() ? RomScript.OfferWaterfall : RomScript.CannotWaterfall,
    );
  if (isGround(ground, Ground.HeadbuttTree)) return canUse(MoveId.Headbutt) && startScript(RomScript.OfferHeadbutt);
  if (!canPutToSea() || !canUse(MoveId.Surf)) return false;
  chooseMount();
  return startScript(RomScript.OfferSurf);
}

function attempt(isPossible: bool, success: u32, failure: u32 = RomText.CannotUseHere): void {
  if (isPossible) followMenuWith(success);
  else speak(failure);
}

function flash(): void {
  if (map.id === MapId.AerodactylChamber) setEvent(EventId.AerodactylWallOpened);
  attempt(map.id === MapId.AerodactylChamber || isPitchDark(), RomScript.Flash);
}

function surf(): void {
  const canSurf = canPutToSea() && facedObject() === ABSENT;
  chooseMount();
  attempt(canSurf, RomScript.Surf, isSurfing() ? RomText.AlreadySurfing : RomText.CantSurf);
}

function facesRock(): bool {
  const number = facedObject();
  return number !== ABSENT && objectAt(number).behaviour === Behaviour.Rock;
}

function giftOfHealth(): u32 {
  return memberAt(giver).stats[0] / 5;
}

function shareHealth(): void {
  const record = memberInHand();
  const lacking = record.stats[0] - min(record.hp, record.stats[0]);
  if (world.slot === giver || isEggChosen() || record.hp === 0 || lacking === 0) {
    speak(RomText.ItemCantUseOnMon, (): void => askMember(shareHealth));
    return;
  }
  const gain = min(giftOfHealth(), lacking);
  record.hp += gain;
  memberAt(giver).hp -= giftOfHealth();
  notice.clear().say(Word.SharedHealth, gain);
  notify();
}

function offerHealth(): void {
  giver = world.slot;
  if (memberInHand().hp > giftOfHealth()) askMember(shareHealth);
  else speak(RomText.PokemonNotEnoughHP);
}

/** For the chosen member, from the menu. */
export function applyFieldMove(move: u32): void {
  if (!isAllowed(move)) speak(RomText.BadgeRequired);
  else if (move === MoveId.Cut) attempt(facesCuttable(), RomScript.Cut, RomText.CutNothing);
  else if (move === MoveId.Whirlpool) attempt(facesWhirlpool(), RomScript.Whirlpool);
  else if (move === MoveId.Waterfall) attempt(facesWaterfall(), RomScript.Waterfall);
  else if (move === MoveId.Headbutt) attempt(isGround(facedGround(), Ground.HeadbuttTree), RomScript.Headbutt);
  else if (move === MoveId.RockSmash) attempt(facesRock(), RomScript.RockSmash);
  else if (move === MoveId.Strength) followMenuWith(RomScript.Strength);
  else if (move === MoveId.SweetScent) followMenuWith(RomScript.SweetScent);
  else if (move === MoveId.Flash) flash();
  else if (move === MoveId.Surf) surf();
  else if (move === MoveId.Fly) fly();
  else if (move === MoveId.Dig) dig();
  else if (move === MoveId.Teleport) teleport();
  else if (isFieldMove(move)) offerHealth();
  else speak(RomText.CannotUseHere);
}

function clearBlock(table: u32, spectacle: Spectacle): void {
  const row = clearingRow(table);
  if (row !== 0) setBlockUnder(facedX(), facedY(), romByte(row + 1));
  keepScreen();
  senseGround();
  stageSpectacle(spectacle, CLEARING_TICKS);
}

onRoutine(Routine.GetPartyNickname, nameChosen);
onRoutine(Routine.AskCutScriptCheckMap, (): void => setTruth(facesCuttable()));
onRoutine(Routine.CutDownTreeOrGrass, (): void => clearBlock(Rom.CutBlocks, Spectacle.Cut));
onRoutine(Routine.DisappearWhirlpool, (): void => clearBlock(Rom.WhirlpoolBlocks, Spectacle.Whirlpool));
onRoutine(Routine.ShakeHeadbuttTree, (): void => stageSpectacle(Spectacle.Headbutt, CLEARING_TICKS));
onRoutine(Routine.UsedSurfScriptStubbedFn, carryOn);
onRoutine(Routine.ScriptUsedWaterfallCheckContinueWaterfall, (): void =>
  setTruth(!isGround(hero.ground, Ground.Waterfall)),
);
onRoutine(Routine.HasRockSmash, (): void => setTruth(!canUse(MoveId.RockSmash)));
onRoutine(Routine.TryStrengthOW, (): void => {
  if (!canUse(MoveId.Strength)) setValue(StrengthState.Lacking);
  else setValue(savedBit(Saved.BikeFlags, BikeBit.Strength) ? StrengthState.InUse : StrengthState.Ready);
});
onRoutine(Routine.SetStrengthFlag, (): void => {
  setSavedBit(Saved.BikeFlags, BikeBit.Strength, true);
  nameChosen();
});
onRoutine(Routine.BlindingFlash, (): void =>
  fadeTo(DEEPEST_FADE, (): void => {
    setStatus(StatusBit.Flash, true);
    chooseLighting();
    fadeTo(0);
  }),
);
