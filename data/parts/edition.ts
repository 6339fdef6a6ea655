import { IS_JOURNEY } from "../generation.ts";
import type { Output } from "../output.ts";

export function generate(output: Output): void {
  output.source("edition", `export const PLAYS_JOURNEY: bool = ${IS_JOURNEY};`);
}
