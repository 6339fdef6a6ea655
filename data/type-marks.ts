/** The types whose first three letters would not do. */
const TYPE_MARKS: Record<string, string> = {
  Normal: "Nrm",
  Fighting: "Fgt",
  Poison: "Psn",
  Ground: "Gnd",
  Rock: "Rck",
  Bird: "Brd",
  Grass: "Grs",
  Dragon: "Drg",
};

/** A type's name in three letters. */
export function typeMark(type: string): string {
  return TYPE_MARKS[type] ?? type.slice(0, 3);
}
