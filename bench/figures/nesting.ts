// Xtensa has no tail calls, so there each of wasm3's operations keeps a frame until its function returns or loops.

import { inEdition } from "../../host/ts/built.ts";
import type { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { withDesktop } from "../desktop.ts";
import { type Figures, inBothGenerations } from "../generations.ts";
import { hostsCard, playRadioSession } from "../radio-session.ts";
import { playSession } from "../session.ts";

async function deepestFrames(generation: number, play: (board: DesktopDriver) => Promise<void>): Promise<number> {
  return withDesktop(
    { build: "nesting", module: inEdition(generation, "tallgrass"), card: hostsCard(generation) },
    async (board) => {
      await play(board);
      return (await board.figures("engine")).deepestFrames;
    },
  );
}

async function measureEdition(generation: number): Promise<Figures> {
  const solo = await deepestFrames(generation, playSession);
  const radio = await deepestFrames(generation, (board) => playRadioSession(board, generation));
  return { "wasm3.deepestFrames": Math.max(solo, radio) };
}

export function measure(): Promise<Figures> {
  return inBothGenerations(measureEdition);
}
