import { Occasion } from "../../battle/occasion";
import { isStarterPikachu } from "../save/pikachu";
import { friendship, setFriendship } from "../save/trainer";

/** Only Yellow's Pikachu grows fonder of its trainer, with each level. */
export function gainHappiness(slot: u32, occasion: Occasion): void {
  if (occasion !== Occasion.Level || !isStarterPikachu(slot)) return;
  const before = friendship();
  setFriendship(before + (before < 100 ? 5 : before < 200 ? 3 : 2));
}
