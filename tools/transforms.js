// The asc transforms of every module, named once for make and for npm's `prepare`. Each works by being loaded.
import "./drop-assertions.js";
import "./generation.js";

export { default } from "./slim-function-references.js";
