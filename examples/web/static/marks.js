// A player's mark: a color and a letter or two, the same on the board and in every list.

/** @import { Room } from "./types.js" */

import { span } from "./dom.js";

/** @typedef {{ names: string[], initials: string[], you: string | null }} Seating */

/** @type {(room: Room) => Seating} */
export const seatingOf = ({ screen: { seats, you }, initials }) => ({
  names: seats.map((seat) => seat.name),
  initials,
  you,
});

/** @type {(name: string, seating: Seating) => HTMLElement} */
export function mark(name, { names, initials, you }) {
  const seat = names.indexOf(name);
  const node = span(name === you ? "mark own" : "mark", initials[seat]);
  node.classList.toggle("pair", /^\p{L}{2}$/u.test(initials[seat]));
  node.ariaHidden = "true";
  node.style.setProperty("--hue", String(90 + seat * 137.5)); // The golden angle keeps hues apart.
  return node;
}
