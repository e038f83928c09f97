// The scoreboard: each seat, its markers, and at a reveal what each of them earned.

/** @import { Award, GameRoom, Marker, Result, Seat } from "./types.js" */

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

/** @param {Award} award */
function awardLine({ points, square, text }) {
  const node = span(points ? "gain" : "faint");
  node.append(span("", t("award", { points: signed.format(points), reason: text })));
  node.dataset.brief = `${signed.format(points)} ${square ?? ""}`;
  return node;
}

/** @type {(seat: Seat, result: Result | null) => HTMLElement} */
function row({ name, bot, online }, result) {
  const { view, handed_over } = room.game;
  const [over, left] = [view.phase === "over", view.left.includes(name)];
  /** @param {Marker | Award} item */
  const isOwn = (item) => item.player === name;
  const tags = [
    view.winners.includes(name) && t("winner"),
    left ? t("left") : bot ? t("bot") : !online && t("away"),
    !left && handed_over.includes(name) && t("handedOver"),
    name === (result ? view.history[result.number - 1] : view).giver && t("giver"),
    !result && view.markers.filter(isOwn).map((marker) => marker.square ?? t("hidden")).join(", "),
  ];
  const title = [element("bdi", {}, name), " ", span("faint", tags.filter(Boolean).join(" · "))];
  const awards = (result?.awards ?? []).filter(isOwn).map(awardLine);
  const manage = button("⋯", () => askAbout(room.game, name), "quiet");
  manage.ariaLabel = t("manage", { player: name });
  const mayManage = view.player === room.host && name !== view.player && !bot && !left && !over;
  const active = over ? view.winners : result ? [] : view.awaiting;
  return element(
    "li",
    { className: active.includes(name) ? "active" : "" },
    mark(name, view.players, view.player),
    span("wide", ...title, span("awards", ...awards)),
    mayManage && !result && manage,
    span("score", String(view.scores[name])),
  );
}
