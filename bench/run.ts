// Runs the files of figures/, or those that are named, prints each figure and writes build/bench.json.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtPath } from "../host/ts/drivers/driver.ts";
import { budgetOf, overruns } from "./budgets.ts";

type Figures = Record<string, number>;

const folder = new URL("figures/", import.meta.url);
const output = builtPath("bench.json");
const chosen = process.argv.slice(2).map((name) => `${name}.ts`);
const figures: Figures = chosen.length > 0 && existsSync(output) ? JSON.parse(readFileSync(output, "utf8")) : {};
const readable = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });

for (const file of chosen.length > 0 ? chosen : readdirSync(folder).sort()) {
  const { measure }: { measure(): Promise<Figures> } = await import(new URL(file, folder).href);
  for (const [name, value] of Object.entries(await measure())) {
    const budget = budgetOf(name);
    figures[name] = value;
    console.log(
      name.padEnd(44) + readable(value).padStart(14) + (budget === undefined ? "" : `  of ${readable(budget)}`),
    );
  }
  writeFileSync(output, `${JSON.stringify(figures, null, 2)}\n`);
}
for (const overrun of overruns(figures)) {
  console.error(overrun);
  process.exitCode = 1;
}
