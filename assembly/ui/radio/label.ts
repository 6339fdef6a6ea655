import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { findNeighbour, nameOfNode } from "../../link/neighbours";
import { blank } from "../kit";

/** A node's name, and the end of its number if another has the same name. It lasts as long as a `blank`. */
export function labelOf(node: u32): Text {
  const label = nameOfNode(node, blank());
  const neighbour = findNeighbour(node);
  return neighbour && neighbour.hasNamesake ? label.say(Word.NamesakeMark, node % 10000) : label;
}
