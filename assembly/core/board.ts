import { Feature } from "../platform";

let features: u32 = 0;

export function setFeatures(bits: u32): void {
  features = bits;
}

export function boardHas(feature: Feature): bool {
  return (features & feature) !== 0;
}
