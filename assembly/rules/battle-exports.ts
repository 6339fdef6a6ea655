// What battle.wasm tells a host of a generation's own tables.
export * from "../gen1/battle/exports";
