// The scoreboard: each seat, its markers, and at a reveal what each of them earned.

/** @import { GameRoom, Result, Seat } from "./types.js" */

import { askAbout } from "./absence.js";
import { $, button, element, redraw, span } from "./dom.js";
import { mark } from "./marks.js";
import { t } from "./words.js";

const signed = new Intl.NumberFormat(undefined, { signDisplay: "exceptZero" });

/** @type {GameRoom} */
let room;

/** @type {(latest: GameRoom, result: Result | null) => void} */
export function showScores(latest, result) {
  room = latest;
  const { view, handed_over } = room.game;
  const seats = [...room.seats];
  /** @param {Seat} seat */
  const won = (seat) => Number(view.winners.includes(seat.name));
  if (view.phase === "over") {
    seats.sort((a, b) => won(b) - won(a) || view.scores[b.name] - view.scores[a.name]);
  }
  const data = [seats, room.host, handed_over, result, view.turn, view.markers, view.awaiting];
  redraw($("scores"), [data, view.left, view.scores], () => seats.map((s) => row(s, result)));
}

/**
 * The narrator's line begins with the name, which the row already shows.
 * @type {(name: string, result: Result) => HTMLElement | undefined}
 */
function awardLine(name, result) {
  const text = result.awards.find((line) => line.player === name)?.text;
  if (!text) return;
  const awards = room.game.view.history[result.number - 1].awards.filter((a) => a.player === name);
  const node = span("gain", span("", text.replace(name, "").replace(/^\s*:\s*/, "")));
  node.dataset.brief = signed.format(awards.reduce((sum, award) => sum + award.points, 0));
  return node;
}

/** @type {(seat: Seat, result: Result | null) => HTMLElement} */
function row({ name, bot, online }, result) {
  const { view, handed_over } = room.game;
  const [over, left] = [view.phase === "over", view.left.includes(name)];
  const { giver, markers } = result ? view.history[result.number - 1] : view;
  const tags = [
    view.winners.includes(name) && t("winner"),
    left ? t("left") : bot ? t("bot") : !online && t("away"),
    !left && handed_over.includes(name) && t("handedOver"),
    name === giver && t("giver"),
    markers.filter((m) => m.player === name).map((m) => m.square ?? t("hidden")).join(", "),
  ];
  const title = [element("bdi", {}, name), " ", span("faint", tags.filter(Boolean).join(" · "))];
  const manage = button("⋯", () => askAbout(room.game, name), "quiet");
  manage.ariaLabel = t("manage", { player: name });
  const mayManage = view.player === room.host && name !== view.player && !bot && !left && !over;
  const active = over ? view.winners : result ? [] : view.awaiting;
  return element(
    "li",
    { className: active.includes(name) ? "active" : "" },
    mark(name, view.players, view.player),
    span("wide", ...title, result && awardLine(name, result)),
    mayManage && !result && manage,
    span("score", String(view.scores[name])),
  );
}
