// While a journey is being walked, the league plays by its story: wounds are the records' own, and a loss undoes nothing.

export let isJourneying: bool = false;
/** A ball that may be thrown though it is not in the bag, or 0. */
export let lentBall: u32 = 0;

export function setJourneying(isWalked: bool): void {
  isJourneying = isWalked;
}

export function lendBall(ball: u32): void {
  lentBall = ball;
}
