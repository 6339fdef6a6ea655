// The part that DVs and stat exp play in a stat.

/** `dvs` has a nibble each for Attack (on top), Defense, Speed and Special; their lowest bits make the HP DV. */
export function unpackDv(dvs: u32, stat: u32): u32 {
  if (stat > 0) return (dvs >> (16 - 4 * stat)) & 15;
  return ((dvs >> 9) & 8) | ((dvs >> 6) & 4) | ((dvs >> 3) & 2) | (dvs & 1);
}

/** All that stat exp adds to a stat: a quarter of its square root, which the cartridge rounds up and caps at 255. */
export function statExpBonus(statExp: u32): u32 {
  if (statExp === 0) return 0;
  let bonus: u32 = 0;
  for (let step: u32 = 32; step > 0; step >>= 1) {
    const rootBelow: u32 = 4 * (bonus + step) - 1;
    if (rootBelow * rootBelow < statExp) bonus += step;
  }
  return bonus;
}
