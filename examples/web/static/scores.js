// The scoreboard: each seat, its markers, and at a reveal what each of them earned.

/** @import { GameRoom, Result, Seat } from "./types.js" */

import { askAbout, stays } from "./absence.js";
import { $, button, element, redraw, span } from "./dom.js";
import { mark } from "./marks.js";
import { t } from "./words.js";

/** @type {GameRoom} */
let room;

/** @type {(latest: GameRoom, result: Result | null) => void} */
export function showScores(latest, result) {
  room = latest;
  const { view, handed_over, leaving } = room.game;
  const seats = [...room.seats];
  /** @param {Seat} seat */
  const won = (seat) => Number(view.winners.includes(seat.name));
  if (view.phase === "over") {
    seats.sort((a, b) => won(b) - won(a) || view.scores[b.name] - view.scores[a.name]);
  }
  const data = [seats, room.host, handed_over, leaving, result, view.turn, view.markers, view.awaiting];
  redraw($("scores"), [data, view.player, view.left, view.scores], () => seats.map((s) => row(s, result)));
}

/** @type {(seat: Seat, result: Result | null) => HTMLElement} */
function row({ name, bot, online }, result) {
  const { view, handed_over, leaving } = room.game;
  const [over, left] = [view.phase === "over", view.left.includes(name)];
  const { giver, markers } = result ? view.history[result.number - 1] : view;
  // The narrator's line names the player and the markers that scored, so it takes their place.
  const earned = result?.awards.find((line) => line.player === name)?.text;
  const tags = [
    view.winners.includes(name) && t("winner"),
    left ? t("left") : !over && leaving.includes(name) ? t("leaving") : bot ? t("bot") : !online && t("away"),
    !left && handed_over.includes(name) && t("handedOver"),
    !earned && name === giver && t("giver"),
    !earned && markers.filter((m) => m.player === name).map((m) => m.square ?? t("hidden")).join(", "),
  ];
  const title = earned ? span("gain", earned) : element("bdi", {}, name);
  const manage = button("⋯", () => askAbout(name), "quiet");
  manage.ariaLabel = t("manage", { player: name });
  const mayManage = view.player === room.host && name !== view.player && !bot && stays(room, name);
  const active = over ? view.winners : result ? [] : view.awaiting;
  return element(
    "li",
    { className: active.includes(name) ? "active" : "" },
    mark(name, room.seats, view.player),
    span("wide", title, " ", span("faint", tags.filter(Boolean).join(" · "))),
    mayManage && manage,
    span("score", String(view.scores[name])),
  );
}
