// In this generation a creature holds nothing.

export function heldItem(_slot: u32): u32 {
  return 0;
}

export function takeItem(_slot: u32): bool {
  return false;
}

export function giveItem(_slot: u32, _item: u32): bool {
  return false;
}
