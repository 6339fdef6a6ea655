import { Occasion } from "../../battle/occasion";
import { isStarterPikachu } from "../save/pikachu";
import { friendship, setFriendship } from "../save/trainer";

/** For each `Occasion`, the gain below 100, below 200 and from there on. */
const GAINS: StaticArray<u8> = [5, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 3, 2, 1, 1, 0, 1, 1, 0];

/** Only Yellow's Pikachu grows fonder of its trainer. */
export function gainHappiness(slot: u32, occasion: Occasion): void {
  if (!isStarterPikachu(slot)) return;
  const before = friendship();
  setFriendship(before + GAINS[3 * occasion + before / 100]);
}
