// The game screen: the round under way, a reveal, or a past round that the visitor has opened.

/** @import { Round } from "huescues" */
/** @import { Finished, GameRoom } from "./types.js" */

import { followGame } from "./absence.js";
import { copyOnClick } from "./clipboard.js";
import { send } from "./connection.js";
import { $, button, control, redraw, say } from "./dom.js";
import { guardButtons } from "./fresh.js";
import { beginTask, isMyTurn, showMoves } from "./moves.js";
import { showRulebook } from "./rulebook.js";
import { showScores } from "./scores.js";
import { showSeat } from "./seat.js";
import { setClocks, showStatus } from "./status.js";
import { language, t } from "./words.js";

const rulesDialog = /** @type {HTMLDialogElement} */ ($("rules-dialog"));

/** @type {GameRoom} */
let room;
/** @type {Finished | null} */
let opened = null;
let lastTask = "";
let lastLanguage = language;
/** How many rounds were over when the visitor came to this game. */
let roundsMissed = 0;

const isOver = () => room.screen.view.phase === "over";

/** @type {(latest: GameRoom, focused: Element | null, isNew: boolean) => void} */
export function showGame(latest, focused, isNew) {
  const roundsBefore = room?.screen.view.history.length;
  if (latest.screen !== room?.screen) setClocks(latest);
  room = latest;
  const { view, you, reveal } = room.screen;
  const called = !reveal && view.awaiting.includes(you ?? "");
  const task = called ? `turn ${view.turn}` : `reveal ${reveal?.round.number} ${isOver()}`;
  const isNewTask = isNew || task !== lastTask;
  const needsAttention = isNewTask && Boolean(called || reveal);
  const isAnotherGame = isNew || view.history.length < roundsBefore;
  if (isAnotherGame) roundsMissed = view.history.length;
  if (isAnotherGame || needsAttention || lastLanguage !== language) opened = null;
  [lastTask, lastLanguage] = [task, language];
  followGame(room);
  guardButtons(".guarded button", () => {
    draw();
    if (needsAttention) scrollTo(0, 0);
  });
  const isTypingName = focused?.matches("#name, #late-name") && !$("late-join").hidden;
  if (isTypingName) $("late-name").focus();
  else if (isNewTask || focusIsLost(focused)) focusNextStep(focused?.matches("input:not([type])"));
  // A game that was saved by an earlier release has no pause in which to show its reveals.
  if (!reveal && !isAnotherGame && !view.settings.pause && view.history.length > roundsBefore) {
    recallRound(view.history.length);
  }
}

/** @type {(node: Element | null) => boolean} */
const focusIsLost = (node) => !node?.isConnected || node.closest("[hidden]") !== null;

/** A stray key must press no button, so none takes the focus from a text or at the game's end. */
function focusNextStep(wasTyping = false) {
  const step = document.querySelector("#back:not([hidden]), #ready button");
  const input = beginTask();
  const next = /** @type {HTMLElement} */ (step && !wasTyping ? step : room.screen.reveal || step ? $("task") : input);
  next.focus({ preventScroll: true });
}

/** Whether the visitor has yet to play a round to its end, or as a spectator to watch one end. */
function isLearning() {
  const { player, history } = room.screen.view;
  if (player === null) return history.length === roundsMissed;
  return !history.some(({ scored, giver, guessers }) => scored && [giver, ...guessers].includes(player));
}

function draw() {
  const { view, you, reveal, marks = [] } = room.screen;
  const finished = opened ?? (reveal && { reveal, marks });
  $("game").classList.toggle("revealing", Boolean(finished));
  $("game").classList.toggle("learning", !finished && isLearning());
  showMoves(room, finished, Boolean(opened));
  showStatus(room, finished, Boolean(opened));
  $("task").classList.toggle("mine", isMyTurn() || (isOver() && !opened));
  showSeat(room, isMyTurn());
  showScores(room, finished?.reveal ?? null);
  showRulebook("lesson", room.rulebook, "markers");
  showRulebook("rules", room.rulebook);
  $("back").hidden = !opened;
  $("again").hidden = Boolean(opened) || !(isOver() || (room.fault && you === room.host));
  say("again", t(!isOver() ? "endGame" : you ? "playAgain" : "nextGame"));
  $("sharing").hidden = !room.share;
  if (room.share) control("result").value = room.share;
  $("history").hidden = !view.history.length;
  redraw($("past"), view.history.length, () => view.history.map(pastButton));
  document.title = t(isMyTurn() ? "titleYourTurn" : "title");
}

/** @param {Round} round */
function pastButton({ number }) {
  const node = button(String(number), () => recallRound(number));
  node.ariaLabel = t("round", { number });
  return node;
}

/** @param {number} number */
async function recallRound(number) {
  const reply = await send({ type: "recall", round: number });
  if (reply?.type === "round") open(reply);
}

/** @param {Finished | null} finished */
function open(finished) {
  opened = finished;
  draw();
  scrollTo(0, 0);
  focusNextStep();
}

$("back").onclick = () => open(null);
$("open-rules").onclick = () => rulesDialog.showModal();
// The button that opened a dialog may be gone by now, and there may be a move to make.
$("dialog").onclose = () => $("game").contains(document.activeElement) || focusNextStep();
rulesDialog.onclose = () => isMyTurn() && focusNextStep();
copyOnClick("copy-result", "result");
