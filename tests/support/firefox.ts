// Debian's Firefox, or the program that FIREFOX names, through WebDriver BiDi. Playwright needs a build of its own.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import WebSocket from "ws";

async function addressIn(output) {
  for await (const line of createInterface(output)) if (line.includes("ws://")) return line.match(/ws:\S+/)[0];
  throw new Error("Firefox did not start");
}

/** Opens a tab. What the page keeps stays in the folder `profile`. */
export async function openInFirefox(t, profile, url) {
  const options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(firefox, "exit");
  t.after(() => firefox.kill());
  const socket = new WebSocket(`${await addressIn(firefox.stderr)}/session`);
  firefox.stderr.resume();
  const replies = new EventEmitter();
  socket.on("message", (text) => replies.emit(`${JSON.parse(text).id}`, JSON.parse(text)));
  await once(socket, "open");
  let lastId = 0;
  const call = async (method, params = {}) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ result, message }] = await once(replies, `${lastId}`);
    if (!result || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.navigate", { context, url, wait: "complete" });
  return {
    async evaluate(expression) {
      return (await call("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value;
    },
    async pickFile(selector, path) {
      const { nodes } = await call("browsingContext.locateNodes", {
        context,
        locator: { type: "css", value: selector },
      });
      await call("input.setFiles", { context, element: { sharedId: nodes[0].sharedId }, files: [path] });
    },
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return call("input.performActions", { context, actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async quit() {
      socket.send(JSON.stringify({ id: 0, method: "browser.close", params: {} }));
      await exited;
    },
  };
}
