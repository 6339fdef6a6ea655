import { Type } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { hits } from "../accuracy";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";

/** Quirk: a substitute does not stop it. */
export function useLeechSeed(user: Fighter, target: Fighter): void {
  const takesRoot = hits(user, target) && !target.isType(Type.Grass) && !target.has(Volatile.Seeded);
  if (takesRoot) target.gain(Volatile.Seeded);
  reportLine(target, takesRoot ? Word.Seeded : Word.AvoidsSeed);
}
