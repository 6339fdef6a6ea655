// How the page tells the player something, asks a question, or hands over a file.
import { button, byId, element, say } from "../../../host/ts/dom.ts";
import { Pending } from "../../../host/ts/handheld.ts";

const MOST_NOTICES = 3;

/** News gives way to the next key or notice. Trouble stays until it is dismissed, and the rest until the next of its kind. */
type Tone = "news" | "trouble" | "restart" | "step" | "update";

export function notify(text: string, tone: Tone = "news", ...actions: HTMLElement[]): void {
  const notices = byId("notices");
  const role = tone === "trouble" ? "alert" : null;
  const notice = Object.assign(element("div"), { className: `notice ${tone}`, role });
  const dismiss = Object.assign(element("button", "×"), { className: "dismiss", ariaLabel: "Dismiss" });
  notice.append(element("p", text), ...actions, dismiss);
  notice.onclick = ({ target }) => target instanceof HTMLButtonElement && notice.remove();
  clearNotices("news");
  if (tone !== "trouble") clearNotices(tone);
  const kept = [...notices.children].filter((old) => !text.endsWith(old.firstChild?.textContent ?? ""));
  // News pushes nothing else out.
  notices.replaceChildren(...kept.slice(tone === "trouble" ? 1 - MOST_NOTICES : 0), notice);
  notices.scrollTop = notices.scrollHeight;
}

export function clearNotices(tone: Tone): void {
  for (const notice of document.querySelectorAll(`.notice.${tone}`)) notice.remove();
}

/** For whatever takes a copy of a save. */
export function warnIfUnsaved(pending: number): void {
  if (!(pending & Pending.Unsaved)) return;
  notify(
    "This copy lacks what you have earned since you chose to play on unsaved. Choose Save file > Save now in the game, and take it again.",
    "trouble",
  );
}

/** Runs something that the player asked for, and shows why if it fails. */
export async function attempt(action: () => Promise<unknown>, preface = ""): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(preface + (error as Error).message, "trouble");
  }
}

export async function whileDisabled(ids: string[], action: () => Promise<void>): Promise<void> {
  for (const id of ids) byId(id).disabled = true;
  await attempt(action);
  for (const id of ids) byId(id).disabled = false;
}

/** A file's name, and a button for each thing that can be done with it. */
export function fileRow(path: string, actions: Record<string, (path: string) => Promise<unknown>>): HTMLElement {
  const buttons = Object.entries(actions).map(([label, act], index) => {
    const control = button(label, () => attempt(() => act(path)), index > 0 ? "quiet" : "");
    return Object.assign(control, { ariaLabel: `${label} ${path}` });
  });
  const item = element("li");
  item.append(element("bdi", path), ...buttons);
  return item;
}

let lastQuestion: Promise<unknown> = Promise.resolve();

/** The first choice is the safe one, and has the focus. Cancelling gives undefined. */
export function choose<Choice extends string>(text: string, ...choices: Choice[]): Promise<Choice | undefined> {
  const dialog = byId<HTMLDialogElement>("question");
  const open = (resolve: (choice?: Choice) => void): void => {
    say("question-text", text);
    byId("answers").replaceChildren(...[...choices, "Cancel"].map((label) => button(label, () => dialog.close(label))));
    dialog.returnValue = "";
    dialog.onclose = () => resolve(choices.find((choice) => choice === dialog.returnValue));
    dialog.showModal();
  };
  const answer = lastQuestion.then(() => new Promise<Choice | undefined>(open));
  lastQuestion = answer;
  return answer;
}

/** A page cannot tell whether a download was kept. */
export async function confirmDownload(name: string, yes: string): Promise<boolean> {
  return (await choose(`Is ${name} among your downloads? Keep it private: it holds the node's keys.`, yes)) === yes;
}

/** The local time, for a download's name. A browser would rename a second file, and the player would find the first. */
export function timeStamp(): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
}

const DOWNLOAD_MS = 600_000;

export function download(name: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Lets a button open a file input, and hands over what is picked. */
export function wirePicker(id: string, picked: (files: File[]) => void): void {
  const input = byId(`${id}-input`);
  byId(id).onclick = () => input.click();
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) picked(files);
  };
}
