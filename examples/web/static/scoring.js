// Teaches the scoring: a picture of the frame with the points in its squares, and the same in words.

/** @import { Room } from "./types.js" */

import { $, element, redraw, span } from "./dom.js";
import { t } from "./words.js";

/** For when there is no game yet. What the giver earns depends on the number of players. */
const PRINTED = [[3, "1–2"], [2, "1–2"], [1, 0]];
const STEPS = [-2, -1, 0, 1, 2];

/** @type {(id: string, room?: Room) => void} */
export function showScoring(id, room) {
  const rings = room?.worth ?? PRINTED;
  const [[exact], [frame, giver], [edge, giverEdge]] = rings;
  redraw($(id), [rings, room?.rescored], () => {
    const squares = STEPS.flatMap((row) =>
      STEPS.map((column) => {
        const distance = Math.max(Math.abs(row), Math.abs(column));
        return span(`ring-${distance}`, String(rings[distance][0]));
      }),
    );
    const sentences = [
      t("howPoints", { exact, frame, edge }),
      giver && t("howGiver", { points: giver }),
      giverEdge && t("howGiverEdge", { points: giverEdge }),
      room?.rescored && t("howRescored"),
    ];
    return [
      element("div", { className: "rings", ariaHidden: "true" }, ...squares, span("outline")),
      element("p", {}, element("b", {}, t("howFrame")), " ", sentences.filter(Boolean).join(" ")),
    ];
  });
}
