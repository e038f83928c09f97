// What the game says: the round, the task, the clues, the briefing or the recap, and the log.

/** @import { Round, View } from "huescues" */
/** @import { Finished, GameRoom } from "./types.js" */

import { $, element, list, redraw, say, span } from "./dom.js";
import { t } from "./words.js";

const LONG_TASK = 80;
const NOTICE_MILLISECONDS = 8000;

/** @type {GameRoom} */
let room;
/** @type {number | null} */
let deadline = null;
/** What the room did lately. For a while it takes the place of the latest move. */
let notices = { text: "", until: 0 };

/** Note the times that come with a snapshot. @param {GameRoom} latest */
export function setClocks({ screen, now }) {
  deadline = screen.deadline === null ? null : performance.now() + (screen.deadline - now) * 1000;
  if (!screen.notices.length) return;
  notices = { text: screen.notices.slice(-2).join(" "), until: performance.now() + NOTICE_MILLISECONDS };
}

/** `isPast` is for a round that the visitor has opened. @type {(room: GameRoom, finished: Finished | null, isPast: boolean) => void} */
export function showStatus(latest, finished, isPast) {
  room = latest;
  const { view, task, prompt, held, briefing, standings } = room.screen;
  const reveal = finished?.reveal;
  const outcome = reveal ? [reveal.target, reveal.outcome ?? ""].join(" ").trim() : "";
  const isFinal = view.phase === "over" && !isPast;
  // The task of a game on hold may say only that, and the prompt says whom it waits for.
  const heading = reveal && !isFinal ? outcome : held ? prompt : task;
  say("round", roundTitle(view, reveal?.round));
  say("task", heading);
  $("task").classList.toggle("long", heading.length > LONG_TASK);
  showClues(reveal?.round ?? view);

  const story = reveal ? [...(isFinal ? [outcome] : []), ...reveal.recap] : briefing;
  list("briefing", story);
  // A screen reader is told what the others see in the scores.
  list("awards", Object.values(reveal?.awards ?? {}));
  const labels = (finished?.marks ?? room.screen.marks ?? []).map((mark) => mark.label);
  const lines = [...new Set([...(isPast ? [] : standings), ...labels])].filter((line) => !story.includes(line));
  redraw($("standings"), [lines, labels], () =>
    lines.map((line) => element("li", { className: labels.includes(line) ? "marked" : "" }, line)),
  );
  say("fault", !held && room.fault);
  $("latest").hidden = isPast;
  showPassing();
  redraw($("log"), room.log, () =>
    room.log.toReversed().map((line) => element("li", { className: line.private ? "private" : "" }, line.text)),
  );
}

/** @type {(view: View, finished?: Round) => string} */
function roundTitle(view, finished) {
  const number = finished?.number ?? view.round;
  if (finished ? finished.tie_break : view.tied.length) return t("tieBreak", { number });
  if (view.rounds_left === null || view.tied.length || view.phase === "over") return t("round", { number });
  return t("roundOf", { number, total: view.round + view.rounds_left });
}

/** @type {(text: string | null) => HTMLElement} */
function quoted(text) {
  if (text) return element("q", { dir: "auto" }, text);
  return span("unheard", t(text === null ? "hiddenClue" : "saidAloud"));
}

/** Each author is named once, before a run of their clues. @param {View | Round} round */
function showClues({ giver, clues, given, struck = [] }) {
  const signed = given ?? clues.map((text) => ({ player: giver, text }));
  $("clues").classList.toggle("many", signed.length + struck.length > 2);
  redraw($("clues"), [signed, struck], () => [
    ...struck.map(({ text }) => element("s", { className: "unheard" }, quoted(text))),
    ...signed.map(({ player, text }, place) => {
      const author = player !== signed[place - 1]?.player && element("bdi", { className: "faint" }, player);
      return span("", author, author && " ", quoted(text));
    }),
  ]);
}

/** The last thing that everyone saw. At a reveal that is of interest only if it cut the round short. */
function latestMove() {
  const { reveal, standings, briefing } = room.screen;
  const lines = room.log.filter((line) => !line.private).map((line) => line.text);
  if (!reveal) return lines.slice(-1).find((line) => !standings.includes(line) && !briefing.includes(line));
  return reveal.round.scored ? "" : lines[lines.lastIndexOf(reveal.target) - 1];
}

/** Draw what changes with time alone. */
function showPassing() {
  const isFresh = performance.now() < notices.until;
  say("latest", isFresh ? notices.text : (latestMove() ?? ""));
  $("latest").classList.toggle("warning", isFresh);
  if (deadline === null) return say("clock", null);
  const count = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", t(room.screen.reveal ? "nextIn" : "secondsLeft", { count }));
  $("clock").classList.toggle("warning", !room.screen.reveal && count <= 10);
}

setInterval(() => room && showPassing(), 250);
