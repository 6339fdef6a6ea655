// The package's public face. docs/library.md describes it.
export { type Card, type FileBytes, FileError, MemoryCard } from "./card.ts";
export { Battle } from "./library/battle.ts";
export type * from "./library/gen2-types.ts";
export { items, moves, namesOf, species } from "./library/names.ts";
export { Refusal } from "./library/refusal.ts";
export { parseTeam } from "./library/showdown.ts";
export { type Tables, tablesOf } from "./library/tables.ts";
export { teamOfSave } from "./library/team.ts";
export type * from "./library/types.ts";
export * from "./save/index.ts";
