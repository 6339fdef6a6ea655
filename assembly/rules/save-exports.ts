// What a module exports so that a host can read and change a save.
export * from "../gen1/save/exports";
