// Everything reaches the page as a text node, never as markup.

export function byId<Kind extends HTMLElement = HTMLInputElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent });
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return Object.assign(element("button", label), { type: "button", onclick, className });
}

export function say(id: string, text: string): void {
  byId(id).textContent = text;
}

export function list(id: string, lines: string[]): void {
  byId(id).replaceChildren(...lines.map((line) => element("li", line)));
}

/** Keeps what was selected, if it is still on offer. */
export function offer(id: string, choices: { value: string; label: string }[]): void {
  const select = byId<HTMLSelectElement>(id);
  const selected = select.value;
  select.replaceChildren(...choices.map(({ value, label }) => new Option(label, value, false, value === selected)));
}

/** Each choice stands for its place in the list, which `picked` returns. */
export function offerPlaces(id: string, labels: string[]): void {
  offer(
    id,
    labels.map((label, place) => ({ value: String(place), label })),
  );
}

export function picked(id: string): number {
  return Number(byId(id).value);
}
