/** The page's element with this id, which must be of that kind. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const select = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);
export const box = (id: string): HTMLElement => element(id, HTMLElement);

/** `great_hall` as `Great hall`. */
export function inWords(id: string): string {
  return id.replace(/[_-]/g, " ").replace(/^./, (letter) => letter.toUpperCase());
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function notify(lines: readonly string[], failure = false): void {
  box("notice-text").textContent = lines.join("\n");
  box("notice").classList.toggle("failure", failure);
  box("notice").hidden = lines.length === 0;
}

export const isTouch = matchMedia("(pointer: coarse)").matches;
