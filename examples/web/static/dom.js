// Small helpers for the page. Text only ever enters it as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const span = (className, ...children) => element("span", { className }, ...children);

export function onSubmit(id, handle) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

const drawnFrom = new WeakMap();

/** Rebuild a node's children only if their data changed, so that focus and speech are kept. */
export function redraw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren(...build());
}

export const say = (id, text) => redraw($(id), text, () => (text ? [text] : []));

/** Fill a node with a color, under black or white text, whichever reads better. */
export function paint(node, color) {
  const [r, g, b] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  node.style.backgroundColor = color;
  node.style.color = 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18 ? "#000" : "#fff";
  return node;
}

/** A player's mark on the board: their initial, or where that is shared, with their seat. */
export function markOf(name, names) {
  const initial = (text) => (text.match(/\p{L}/u)?.[0] ?? "").toUpperCase();
  const alone = names.filter((other) => initial(other) === initial(name)).length === 1;
  return alone && initial(name) ? initial(name) : initial(name) + (names.indexOf(name) + 1);
}

export const presence = (seat) => (seat.bot ? "bot" : !seat.online && "away");

export const listed = (items) => new Intl.ListFormat("en").format(items);
