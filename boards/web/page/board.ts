// The page's end of the worker.
import type { Board, Notice, Reply } from "../messages.ts";

const waiting = new Map<number, (reply: Reply) => void>();
let lastId = 0;
let worker: Worker | undefined;

export async function startWorker(onNotice: (notice: Notice) => void): Promise<void> {
  // A worker inherits the page's content policy only if it starts from a blob. That holds all of its script, because
  // Firefox does not give such a worker the page's offline copy.
  const { default: script } = await import("bundled:worker");
  worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  worker.onerror = () => onNotice({ kind: "error", text: "The game could not be loaded. Reload the page." });
  worker.onmessage = ({ data }: MessageEvent<Notice | Reply>) =>
    data.kind === "reply" ? waiting.get(data.id)?.(data) : onNotice(data);
}

export function ask<Method extends keyof Board>(
  method: Method,
  ...values: Parameters<Board[Method]>
): Promise<Awaited<ReturnType<Board[Method]>>> {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("Tallgrass has not started.");
    worker.postMessage({ id: ++lastId, method, values });
    waiting.set(lastId, ({ id, result, error }) => {
      waiting.delete(id);
      if (error === undefined) resolve(result as Awaited<ReturnType<Board[Method]>>);
      else reject(new Error(error));
    });
  });
}
