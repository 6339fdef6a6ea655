// The commands of Crystal's three languages, by the disassembly's names. After a colon, a letter stands for each operand
// in the order in which it is stored: a byte, a word or address, a bank and address (f), a map, or three bytes of money.

export interface Command {
  code: number;
  operands: string;
}

function numbered(first: number, list: string, step: number = 1): [string, Command][] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry, index) => {
      const [name, operands = ""] = entry.split(":");
      return [name, { code: first + step * index, operands }];
    });
}

const EVENTS = `
  scall:w farscall:f memcall:w sjump:w farsjump:f memjump:w ifequal:bw ifnotequal:bw iffalse:w iftrue:w ifgreater:bw
  ifless:bw jumpstd:w callstd:w callasm:f special:w memcallasm:w checkmapscene:m setmapscene:mb checkscene setscene:b
  setval:b addval:b random:b checkver readmem:w writemem:w loadmem:wb readvar:b writevar:b loadvar:bb giveitem:bb
  takeitem:bb checkitem:b givemoney:bt takemoney:bt checkmoney:bt givecoins:w takecoins:w checkcoins:w addcellnum:b
  delcellnum:b checkcellnum:b checktime:b checkpoke:b givepoke:bbbb giveegg:bb givepokemail:w checkpokemail:w
  checkevent:w clearevent:w setevent:w checkflag:w clearflag:w setflag:w wildon wildoff xycompare:w warpmod:bm
  blackoutmod:m warp:mbb getmoney:bb getcoins:b getnum:b getmonname:bb getitemname:bb getcurlandmarkname:b
  gettrainername:bbb getstring:wb itemnotify pocketisfull opentext reanchormap:b closetext writeunusedbyte:b
  farwritetext:f writetext:w repeattext:bb yesorno loadmenu:w closewindow jumptextfaceplayer:w farjumptext:f jumptext:w
  waitbutton promptbutton pokepic:b closepokepic _2dmenu verticalmenu loadpikachudata randomwildmon loadtemptrainer
  loadwildmon:bb loadtrainer:bb startbattle reloadmapafterbattle catchtutorial:b trainertext:b trainerflagaction:b
  winlosstext:ww scripttalkafter endifjustbattled checkjustbattled setlasttalked:b applymovement:bw
  applymovementlasttalked:w faceplayer faceobject:bb variablesprite:bb disappear:b appear:b follow:bb stopfollow
  moveobject:bbb writeobjectxy:b loademote:b showemote:bbb turnobject:bb follownotexact:bb earthquake:b
  changemapblocks:f changeblock:bbb reloadmap refreshmap writecmdqueue:w delcmdqueue:b playmusic:w encountermusic
  musicfadeout:wb playmapmusic dontrestartmapmusic cry:w playsound:w waitsfx warpsound specialsound autoinput:f
  newloadmap:b pause:b deactivatefacing:b sdefer:w warpcheck stopandsjump:w endcallback end reloadend:b endall
  pokemart:bw elevator:w trade:b askforphonenumber:b phonecall:w hangup describedecoration:b fruittree:b
  specialphonecall:w checkphonecall verbosegiveitem:bb verbosegiveitemvar:bb swarm:bm halloffame credits
  warpfacing:bmbb battletowertext:b getlandmarkname:bb gettrainerclassname:bb getname:bbb wait:b checksave`;

/** The operand of each, a direction (d), is added to its code. */
const STEPS = `
  turn_head:d turn_step:d slow_step:d step:d big_step:d slow_slide_step:d slide_step:d fast_slide_step:d turn_away:d
  turn_in:d turn_waterfall:d slow_jump_step:d jump_step:d fast_jump_step:d`;
const MANNERS = "remove_sliding set_sliding remove_fixed_facing fix_facing show_object hide_object";
const OTHER_MOVEMENTS = `
  step_sleep:b step_end step_wait_end:b remove_object step_loop step_stop teleport_from teleport_to skyfall step_dig:b
  step_bump fish_got_bite fish_cast_rod hide_emote show_emote step_shake:b tree_shake rock_smash:b return_dig:b
  skyfall_top`;

/** `text_far` stores its address before its bank (r). */
const TEXTS = `
  text_start text_ram:w text_bcd:wb text_move:w text_box:wbb text_low text_promptbutton text_scroll text_asm
  text_decimal:wb text_pause sound_dex_fanfare_50_79 text_dots:b text_waitbutton sound_dex_fanfare_20_49 sound_item
  sound_caught_mon sound_dex_fanfare_80_109 sound_fanfare sound_slot_machine_start text_buffer:b text_today text_far:r`;

export const COMMANDS: Map<string, Command> = new Map([
  ...numbered(0, EVENTS),
  ...numbered(0, STEPS, 4),
  ...numbered(0x38, MANNERS),
  ...numbered(0x46, OTHER_MOVEMENTS),
  ...numbered(0, TEXTS),
  ...numbered(0x50, "text_end"),
]);
