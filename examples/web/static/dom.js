// Small helpers for the page. Text only ever enters it as text nodes, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The same, for what has a `value` or can be `disabled`. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ ($(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @type {(className: string, ...children: Child[]) => HTMLElement} */
export const span = (className, ...children) => element("span", { className }, ...children);

/** @type {(text: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (text, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, text);

/** @type {(id: string, handle: () => void) => void} */
export function onSubmit(id, handle) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

const drawnFrom = new WeakMap();

/**
 * Rebuild a node's children only if their data or the language changed, to keep focus and speech.
 * @type {(node: Element, data: unknown, build: () => (Node | string)[]) => void}
 */
export function redraw(node, data, build) {
  const key = JSON.stringify([data, document.documentElement.lang]);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren(...build());
}

/** @type {(id: string, text: string | false | null) => void} */
export const say = (id, text) => redraw($(id), text, () => (text ? [text] : []));

/** @type {(id: string, lines: string[]) => void} */
export const list = (id, lines) =>
  redraw($(id), lines, () => lines.map((line) => element("li", {}, line)));

let toastTimer = 0;

/** Show a message over the page for a while. @param {string} text */
export function toast(text) {
  $("error").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("error").textContent = ""), 6000);
}

/**
 * Fill a node with a color, under black or white text, whichever reads better.
 * @type {(node: HTMLElement, color: string) => HTMLElement}
 */
export function paint(node, color) {
  const [r, g, b] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  node.style.backgroundColor = color;
  node.style.color = 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18 ? "#000" : "#fff";
  return node;
}
