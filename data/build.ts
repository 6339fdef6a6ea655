// Runs each generator in parts/ and in the generation's own parts/, in the order of their names.
import { filesOf, GENERATION } from "./generation.ts";
import { Output } from "./output.ts";

const output = new Output(GENERATION);
for (const { url } of filesOf("parts")) {
  const part: { generate(output: Output): void | Promise<void> } = await import(url.href);
  await part.generate(output);
}
output.finish();
