// A player's mark: a color and a letter or two, the same on the board and in every list.

import { span } from "./dom.js";

/**
 * Give each name its initial, or where that is shared two letters.
 * A digit would read as a square, and so would an l.
 * @param {string[]} names
 */
function lettersOf(names) {
  const spelled = names.map((name) => name.match(/\p{L}/gu) ?? ["#"]);
  const initials = spelled.map(([first]) => first.toUpperCase());
  /** @type {string[]} */
  const marks = [];
  for (const [seat, initial] of initials.entries()) {
    const shared = initials.indexOf(initial) !== initials.lastIndexOf(initial);
    const seconds = shared ? [...spelled[seat].slice(1), ..."abcdefghijklmnopqrstuvwxyz"] : [];
    const options = seconds.map((second) => initial + second.toLowerCase());
    marks.push(options.find((mark) => !marks.includes(mark) && !mark.endsWith("l")) ?? initial);
  }
  return marks;
}

/** @type {(name: string, names: string[], you?: string | null) => HTMLElement} */
export function mark(name, names, you) {
  const seat = names.indexOf(name);
  const node = span(name === you ? "mark own" : "mark", lettersOf(names)[seat]);
  node.classList.toggle("pair", node.textContent.length > 1);
  node.ariaHidden = "true";
  node.style.setProperty("--hue", String(90 + seat * 137.5)); // The golden angle keeps hues apart.
  return node;
}
