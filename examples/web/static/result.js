// The lobby's account of the last game, and who has yet to leave its final scores.

/** @import { Room } from "./types.js" */

import { $, element, list, redraw, say, span } from "./dom.js";

/** @param {Room} room */
export const stillReading = ({ seats, last_game, returned }) =>
  seats
    .filter(({ name, online }) => online && !returned.includes(name))
    .map(({ name }) => name)
    .filter((name) => last_game?.scores.some(({ player }) => player === name));

/** @param {Room} room */
export function showLastGame({ last_game }) {
  $("last-game").hidden = !last_game;
  if (!last_game) return;
  say("last-result", last_game.result);
  list("last-standing", last_game.standing);
  redraw($("last-scores"), last_game.scores, () =>
    last_game.scores
      .toSorted((a, b) => b.points - a.points)
      .map(({ player, points }) => element("li", {}, element("bdi", {}, player), " ", span("score", String(points)))),
  );
}
