// Draws the game's rulebook, or a part of it.

/** @import { Points, Rulebook, Section } from "huescues" */

import { $, element, redraw, span } from "./dom.js";

const STEPS = [-2, -1, 0, 1, 2];

/** The target and the squares around it, each with what a marker earns there. @param {Points} points */
function key({ exact, frame, edge }) {
  const squares = STEPS.flatMap((row) =>
    STEPS.map((column) => {
      const distance = Math.max(Math.abs(row), Math.abs(column));
      return span(`ring-${distance}`, String([exact, frame, edge][distance]));
    }),
  );
  return element("div", { className: "rings", ariaHidden: "true" }, ...squares, span("outline"));
}

/** @type {(section: Section, points: Points | null) => HTMLElement} */
const part = ({ title, lines, topic }, points) =>
  element(
    "section",
    {},
    topic === "markers" && points && key(points),
    element("h3", {}, title),
    element("ul", {}, ...lines.map((line) => element("li", {}, line))),
  );

/** @type {(id: string, book: Rulebook, onlyTopic?: string) => void} */
export function showRulebook(id, book, onlyTopic) {
  const sections = book.sections.filter(({ topic }) => !onlyTopic || topic === onlyTopic);
  redraw($(id), [sections, book.points], () => sections.map((section) => part(section, book.points)));
}
