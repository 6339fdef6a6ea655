// What any creature of a species knows and becomes.
import { knowsMove, withMove } from "../battle/member";
import { naturalMoves, taughtMovesOf } from "../gen1/tables/learnsets";
import { LEARNABLE, LEARNABLE_BYTES } from "../generated/duel";
import { TAUGHT_LIMIT } from "../generated/learnsets";
import { packRead } from "../platform";

export { describeEvolution, earlierFormOf, evolutionOf, grownForm, naturalMoves } from "../gen1/tables/learnsets";

const LEARNABLE_BYTE: usize = memory.data(1);

/** Natural moves, with up to `taught` of the best that machines teach. */
export function trainedMoves(species: u32, level: u32, taught: u32): u32 {
  let moves = naturalMoves(species, level);
  const best = taughtMovesOf(species);
  for (let index: u32 = 0; index < min(taught, TAUGHT_LIMIT); index++) moves = withMove(moves, best[index]);
  return moves;
}

/** Whether there is any way for it to have learnt the move. */
export function canLearn(species: u32, move: u32): bool {
  packRead(LEARNABLE + (species - 1) * LEARNABLE_BYTES + (move >> 3), LEARNABLE_BYTE, 1);
  return ((load<u8>(LEARNABLE_BYTE) >> (<u8>move & 7)) & 1) !== 0;
}

/** The first of these moves that it could not have learnt, or that is there twice, or else 0. */
export function impossibleMove(species: u32, packedMoves: u32): u32 {
  for (let moves = packedMoves; moves !== 0; moves >>= 8) {
    const move = moves & 0xff;
    if (move !== 0 && (!canLearn(species, move) || knowsMove(moves >> 8, move))) return move;
  }
  return 0;
}
