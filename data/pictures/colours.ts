/** The colours that a description may name, as 0xRRGGBB. */
export const COLOURS: Record<string, number> = {
  white: 0xfcfcf8,
  cream: 0xfce8b8,
  yellow: 0xfcdc48,
  gold: 0xecb030,
  orange: 0xf48838,
  red: 0xe85048,
  wine: 0xb84868,
  coral: 0xf89078,
  pink: 0xf8a8c4,
  rose: 0xe870a8,
  lilac: 0xc8a8e8,
  purple: 0x9868c8,
  indigo: 0x7070c8,
  blue: 0x5090e8,
  sky: 0x88c8f4,
  ice: 0xd0f0fc,
  teal: 0x48b8a8,
  mint: 0xa0e4c0,
  green: 0x58b050,
  lime: 0xb0dc58,
  olive: 0x98a048,
  tan: 0xdcb078,
  brown: 0xac7444,
  rust: 0xc86838,
  silver: 0xc8d0d8,
  grey: 0x9498a0,
  slate: 0x687890,
};

/** What a shiny creature has in place of each coat: another hue, about as bright. */
export const SHINY_COATS: Record<string, string> = {
  white: "yellow",
  cream: "mint",
  yellow: "pink",
  gold: "sky",
  orange: "lilac",
  red: "blue",
  wine: "green",
  coral: "lime",
  pink: "mint",
  rose: "teal",
  lilac: "gold",
  purple: "teal",
  indigo: "rose",
  blue: "red",
  sky: "coral",
  ice: "pink",
  teal: "rose",
  mint: "pink",
  green: "orange",
  lime: "coral",
  olive: "purple",
  tan: "sky",
  brown: "teal",
  rust: "indigo",
  silver: "gold",
  grey: "orange",
  slate: "wine",
};

const channels = (colour: number): number[] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];

export function brightness(colour: number): number {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** `share` of the way from one colour to another. */
export function blend(from: number, to: number, share: number): number {
  const target = channels(to);
  return channels(from).reduce((sum, value, at) => (sum << 8) | Math.round(value + (target[at] - value) * share), 0);
}

export function rgb565(colour: number): number {
  const [red, green, blue] = channels(colour);
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}
