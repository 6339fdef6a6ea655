// What there is to see besides the map and its actors. Screens and scenery read it, and only the world writes it.

import { TEXT_HEADER, Text } from "../core/text";

/** `Stage.fade` at full white. Full black is its negative. */
export const DEEPEST_FADE: i32 = 3;
const LONGEST_CALLER: i32 = 40;

/** A sight that the world waits for. One that is not drawn is only a pause. */
export const enum Spectacle {
  None,
  Cut,
  Whirlpool,
  Headbutt,
  FlyAway,
  FlyIn,
  /** The world goes on during this one. */
  Poison,
  Healing,
  Ringing,
  Train,
  Celebi,
  Hatching,
  Trade,
}

/** What a box in the corner shows, as bits. */
export const enum Purse {
  Money = 1,
  Coins = 2,
  MothersMoney = 4,
  Points = 8,
}

@unmanaged
export class Stage {
  /** 0 shows the map as it is. */
  fade: i32;
  fadeTarget: i32;
  /** Pixels by which an earthquake moves the view down. */
  shake: i32;
  spectacle: Spectacle;
  spectacleTicks: u8;
  /** The row of the ROM's emotes that an actor with `Gesture.Emote` shows. */
  emote: u8;
  /** The species whose picture is shown, or 0. */
  picture: u8;
  purse: u8;
  /** Its name is shown while `signTicks` is not 0. */
  landmark: u8;
  signTicks: u8;
  hidesActors: bool;
}

export const stage: Stage = changetype<Stage>(memory.data(offsetof<Stage>(), 4));
/** Who is on the phone, or nothing. */
export const caller: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_CALLER), LONGEST_CALLER);

/** Takes away what goes with an open text. */
export function clearStage(): void {
  stage.picture = stage.purse = 0;
  caller.clear();
}
