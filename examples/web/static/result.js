// The lobby's account of the last game, and who has yet to leave its final scores.

/** @import { Lobby, LobbyRoom } from "./types.js" */

import { $, element, list, redraw, say, span } from "./dom.js";

/** @param {LobbyRoom} room */
export const stillReading = ({ online, lobby: { last_game, returned } }) =>
  online.filter((name) => !returned.includes(name) && last_game?.scores.some(({ player }) => player === name));

/** @param {Lobby} lobby */
export function showLastGame({ last_game }) {
  $("last-game").hidden = !last_game;
  if (!last_game) return;
  say("last-result", last_game.result);
  list("last-standings", last_game.standings);
  redraw($("last-scores"), last_game.scores, () =>
    last_game.scores
      .toSorted((a, b) => b.points - a.points)
      .map(({ player, points }) => element("li", {}, element("bdi", {}, player), " ", span("score", String(points)))),
  );
}
