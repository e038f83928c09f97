// The scoreboard: each seat, its markers, and at a reveal what each of them earned.

/** @import { Reveal, ShownSeat, View } from "huescues" */
/** @import { GameRoom } from "./types.js" */

import { askAbout, stays } from "./absence.js";
import { $, button, element, redraw, span } from "./dom.js";
import { mark, seatingOf } from "./marks.js";
import { t } from "./words.js";

/** @type {(view: View, player: string, number: number) => number} */
const totalAfterRound = (view, player, number) =>
  view.history
    .slice(0, number)
    .flatMap((round) => round.awards)
    .reduce((total, award) => total + (award.player === player ? award.points : 0), 0);

/** @type {(room: GameRoom, reveal: Reveal | null) => void} */
export function showScores(room, reveal) {
  const { view, you } = room.screen;
  const isFinal = view.phase === "over" && reveal?.round.number === view.round;
  const winners = isFinal ? view.winners : [];
  const { giver, markers } = reveal?.round ?? view;
  const awards = new Map(Object.entries(reveal?.awards ?? {}));

  /** @param {ShownSeat} seat */
  function describe({ name, bot, leaving }) {
    const [isPerson, left] = [room.people.includes(name), view.left.includes(name)];
    const squares = markers.filter((m) => m.player === name).map((m) => m.square ?? t("hidden"));
    const presence = isPerson ? !room.online.includes(name) && t("away") : t("bot");
    const tags = [
      winners.includes(name) && t("winner"),
      left ? t("left") : leaving ? view.phase !== "over" && t("leaving") : presence,
      isPerson && bot && !left && t("handedOver"),
      name === giver && t("giver"),
      squares.length > 0 && t("markers", { count: squares.length, squares: squares.join(", ") }),
    ];
    return {
      name,
      earned: awards.get(name), // It begins with the player's name.
      tags: tags.filter(Boolean).join(" · "),
      total: reveal ? totalAfterRound(view, name, reveal.round.number) : view.scores[name],
      isActive: (reveal ? winners : view.awaiting).includes(name),
      mayManage: you === room.host && name !== you && isPerson && stays(room, name),
    };
  }

  const rows = room.screen.seats.map(describe);
  if (isFinal) rows.sort((a, b) => Number(b.isActive) - Number(a.isActive) || b.total - a.total);
  const seating = seatingOf(room);
  redraw($("scores"), [rows, seating], () =>
    rows.map(({ name, earned, tags, total, isActive, mayManage }) =>
      element(
        "li",
        { className: isActive ? "active" : "" },
        mark(name, seating),
        span("wide", earned ? span("gain", earned) : element("bdi", {}, name), " ", span("faint", tags)),
        mayManage && manageButton(name),
        span("score", String(total)),
      ),
    ),
  );
}

/** @param {string} name */
function manageButton(name) {
  const node = button("⋯", () => askAbout(name), "quiet");
  node.ariaLabel = t("manage", { player: name });
  return node;
}
