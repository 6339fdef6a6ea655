import "../../tools/generation.js";
import { builtPack } from "../../host/ts/built.ts";
import { platformImports } from "../../host/ts/platform.ts";

const generation = Number(process.env.GENERATION || 1);

export default {
  // One compilation for all the units: each takes several seconds.
  entries: ["tests/unit/text.spec.ts"],
  include: [generation === 1 ? "tests/unit/battle/*.spec.ts" : "tests/unit/gen2/**/*.spec.ts"],
  async instantiate(memory, createImports, instantiate, binary) {
    const platform = platformImports({ pack: builtPack(generation) }, () => module.exports.memory);
    const module = await instantiate(binary, createImports({ env: { memory }, platform }));
    return module;
  },
};
