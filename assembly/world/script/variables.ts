// The commands for the script's value, the console's memory, events, flags and scenes.

import { peekBox } from "../../rules/journey";
import { cartridge, ownedCount, seenCount } from "../../rules/save";
import { hero } from "../actor";
import { Ram } from "../addresses";
import { StatusBit } from "../facts";
import { Saved } from "../fields";
import { currentScene, isEventSet, isFlagSet, NO_SCENE, sceneAddressOf, setEvent, setFlag, setStatus } from "../flags";
import { map } from "../map";
import { saved, savedAt, savedWide, setSaved, setSavedWide } from "../saved";
import { encounter, script, world } from "../state";
import { hasDayTimerEnded, hourOfDay, MINUTE, period, weekday } from "../time";
import { Chance, randomUnder } from "../witness";
import { setWork, work, workAt } from "../work";
import { nextByte, nextShort, nextWide, onCommand, onSpecial, setTruth, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const enum Variable {
  PartyCount = 1,
  BattleResult,
  BattleType,
  Period,
  Owned,
  Seen,
  Badges,
  Travel,
  Facing,
  Hour,
  Weekday,
  MapGroup,
  MapNumber,
  UnownLetters,
  Environment,
  BoxRoom,
  ContestMinutes,
  X,
  Y,
  SpecialCall,
  TowerWins,
  KurtsApricorns,
  Caller,
  BlueCardBalance,
  BuenasPassword,
  KenjisBreak,
}

const LETTER_COUNT: u32 = 26;
export const RESULT_MASK: u32 = 0x3f;
const COLOUR_CONSOLE: u32 = 2;

function unownLetterCount(): u32 {
  let count: u32 = 0;
  while (count < LETTER_COUNT && saved(Saved.UnownLetters + count) !== 0) count++;
  return count;
}

function countedValue(variable: Variable): u32 {
  if (variable === Variable.Owned) return ownedCount();
  if (variable === Variable.Seen) return seenCount();
  if (variable === Variable.Badges) return popcnt(savedWide(Saved.JohtoBadges));
  if (variable === Variable.UnownLetters) return unownLetterCount();
  if (variable === Variable.BoxRoom) return cartridge.layout.boxSlots - peekBox(cartridge.currentBox).count;
  if (variable === Variable.ContestMinutes) return world.contestSeconds / MINUTE;
  return work(variable === Variable.TowerWins ? Ram.TowerWins : Ram.Buffer2);
}

function fixedValue(variable: Variable): u32 {
  if (variable === Variable.PartyCount) return saved(Saved.Party);
  if (variable === Variable.BattleResult) return encounter.result & RESULT_MASK;
  if (variable === Variable.Period) return period();
  if (variable === Variable.Facing) return hero.facing;
  if (variable === Variable.Hour) return hourOfDay();
  if (variable === Variable.Weekday) return weekday();
  if (variable === Variable.MapGroup) return saved(Saved.Map);
  if (variable === Variable.MapNumber) return saved(Saved.Map + 1);
  if (variable === Variable.Environment) return map.environment;
  if (variable === Variable.X) return saved(Saved.X);
  if (variable === Variable.Y) return saved(Saved.Y);
  if (variable === Variable.SpecialCall) return saved(Saved.SpecialCall);
  if (variable === Variable.KurtsApricorns) return saved(Saved.KurtsApricorns);
  return variable === Variable.KenjisBreak ? saved(Saved.KenjisBreak) : countedValue(variable);
}

/** The variable that the script names next. One that cannot be written is a copy, in the second buffer. */
export function nextVariable(): usize {
  const variable: Variable = nextByte();
  if (variable === Variable.BattleType) return changetype<usize>(encounter);
  if (variable === Variable.Travel) return savedAt(Saved.Travel);
  if (variable === Variable.Caller) return savedAt(Saved.Caller);
  if (variable === Variable.BlueCardBalance) return savedAt(Saved.BlueCardBalance);
  if (variable === Variable.BuenasPassword) return savedAt(Saved.BuenasPassword);
  setWork(Ram.Buffer2, fixedValue(variable));
  return workAt(Ram.Buffer2);
}

function setScene(id: u32): void {
  const address = sceneAddressOf(id);
  const scene = nextByte();
  if (address !== 0) setWork(address, scene);
}

onCommand(Opcode.SetVal, (): void => setValue(nextByte()));
onCommand(Opcode.AddVal, (): void => setValue(script.value + nextByte()));
onCommand(Opcode.Random, (): void => {
  const count = nextByte();
  setValue(count === 0 ? 0 : randomUnder(count, Chance.ScriptRandom));
});
onCommand(Opcode.CheckVer, (): void => setValue(0));
onCommand(Opcode.CheckSave, (): void => setValue(1));
onSpecial(Special.GameboyCheck, (): void => setValue(COLOUR_CONSOLE));
onCommand(Opcode.CheckTime, (): void => setTruth(((nextByte() >> period()) & 1) !== 0));

onCommand(Opcode.ReadMem, (): void => setValue(work(nextShort())));
onCommand(Opcode.WriteMem, (): void => setWork(nextShort(), script.value));
onCommand(Opcode.LoadMem, (): void => setWork(nextShort(), nextByte()));
onCommand(Opcode.ReadVar, (): void => setValue(load<u8>(nextVariable())));
onCommand(Opcode.WriteVar, (): void => store<u8>(nextVariable(), script.value));
onCommand(Opcode.LoadVar, (): void => store<u8>(nextVariable(), nextByte()));

onCommand(Opcode.CheckEvent, (): void => setTruth(isEventSet(nextShort())));
onCommand(Opcode.SetEvent, (): void => setEvent(nextShort()));
onCommand(Opcode.ClearEvent, (): void => setEvent(nextShort(), false));
onCommand(Opcode.CheckFlag, (): void => setTruth(isFlagSet(nextShort())));
onCommand(Opcode.SetFlag, (): void => setFlag(nextShort(), true));
onCommand(Opcode.ClearFlag, (): void => setFlag(nextShort(), false));
onCommand(Opcode.WildOn, (): void => setStatus(StatusBit.NoEncounters, false));
onCommand(Opcode.WildOff, (): void => setStatus(StatusBit.NoEncounters, true));

onCommand(Opcode.CheckScene, (): void => setValue(currentScene()));
onCommand(Opcode.CheckMapScene, (): void => {
  const address = sceneAddressOf(nextWide());
  setValue(address === 0 ? NO_SCENE : work(address));
});
onCommand(Opcode.SetScene, (): void => setScene(map.id));
onCommand(Opcode.SetMapScene, (): void => setScene(nextWide()));

onCommand(Opcode.Swarm, (): void => setSavedWide(nextByte() === 0 ? Saved.DunsparceMap : Saved.YanmaMap, nextWide()));
onSpecial(Special.ActivateFishingSwarm, (): void => setSaved(Saved.FishingSwarm, script.value));
onSpecial(Special.UnusedCheckUnusedTwoDayTimer, (): void => {
  hasDayTimerEnded(Saved.TwoDayTimer);
  setValue(saved(Saved.TwoDayTimer));
});
