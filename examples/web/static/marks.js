// A player's mark: a color and a letter or two, the same on the board and in every list.

/** @import { Seat } from "./types.js" */

import { span } from "./dom.js";

/** @type {(name: string, seats: Seat[], you?: string | null) => HTMLElement} */
export function mark(name, seats, you) {
  const seat = seats.findIndex((each) => each.name === name);
  const node = span(name === you ? "mark own" : "mark", seats[seat].mark);
  node.classList.toggle("pair", node.textContent.length > 1);
  node.ariaHidden = "true";
  node.style.setProperty("--hue", String(90 + seat * 137.5)); // The golden angle keeps hues apart.
  return node;
}
