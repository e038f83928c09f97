// The game screen: the round under way, a reveal, or a past round that the visitor has opened.

/** @import { Round } from "huescues" */
/** @import { Clues, GameRoom, Result } from "./types.js" */

import { followGame, stays } from "./absence.js";
import { send } from "./connection.js";
import { $, button, element, list, redraw, say, span } from "./dom.js";
import { ruleList } from "./fields.js";
import { guardButtons } from "./fresh.js";
import { beginTask, isMyTurn, showMoves } from "./moves.js";
import { catalog } from "./options.js";
import { showScores } from "./scores.js";
import { showScoring } from "./scoring.js";
import { showSeat } from "./seat.js";
import { language, t } from "./words.js";

const LONG_PROMPT = 80;

/** @type {GameRoom} */
let room;
/** @type {Result | null} */
let opened = null;
/** @type {number | null} */
let deadline = null;
let lastTask = "";
let lastLanguage = language;
/** How many rounds were over when the visitor came to this game. */
let roundsMissed = 0;

const isOver = () => room.game.view.phase === "over";

/** @type {(latest: GameRoom, focused: Element | null, isNew: boolean) => void} */
export function showGame(latest, focused, isNew) {
  const roundsBefore = room?.game.view.history.length;
  room = latest;
  const { view, reveal, seconds_left } = room.game;
  deadline = seconds_left === null ? null : performance.now() + seconds_left * 1000;
  const called = !reveal && view.awaiting.includes(view.player ?? "");
  const task = called ? `turn ${view.turn}` : `reveal ${reveal} ${isOver()}`;
  const isNewTask = isNew || task !== lastTask;
  lastTask = task;
  const isAnotherGame = view.history.length < roundsBefore;
  if (isNew || isAnotherGame) roundsMissed = view.history.length;
  const isReworded = lastLanguage !== language;
  lastLanguage = language;
  if (isNew || isAnotherGame || isReworded || (isNewTask && (called || reveal || isOver()))) opened = null;
  followGame(room);
  guardButtons($("controls"), () => {
    draw();
    if (isNewTask && (called || reveal || isOver())) scrollTo(0, 0);
  });
  const isTypingName = focused?.matches("#name, #late-name") && !$("drop-in").hidden;
  if (isTypingName) $("late-name").focus();
  else if (isNewTask || focusIsLost(focused)) focusNextStep(focused?.matches("input:not([type])"));
  // A game that was saved by an earlier release has no pause in which to show its reveals.
  if (!view.settings.pause && !isNew && !isOver() && view.history.length > roundsBefore) {
    recallRound(view.history.length);
  }
}

/** @type {(node: Element | null) => boolean} */
const focusIsLost = (node) => !node?.isConnected || node.closest("[hidden]") !== null;

/** A stray key must press no button, so none takes the focus from a text or at the game's end. */
function focusNextStep(wasTyping = false) {
  const step = ["back", "ready"].map($).find((node) => !node.hidden);
  const input = beginTask();
  const next = (step ? wasTyping : isOver()) ? $("prompt") : (step ?? input);
  next.focus({ preventScroll: true });
}

/** Whether the visitor has yet to play a round to its end, or as a spectator to watch one end. */
function isLearning() {
  const { player, history } = room.game.view;
  if (player === null) return history.length === roundsMissed;
  return !history.some(({ scored, giver, guessers }) => scored && [giver, ...guessers].includes(player));
}

function draw() {
  const { view, log } = room.game;
  const result = opened ?? room.game.result;
  const finished = result && view.history[result.number - 1];
  $("game").classList.toggle("revealing", Boolean(finished));
  $("game").classList.toggle("learning", !finished && isLearning());
  showMoves(room, finished);
  showStatus(result, finished);
  showSeat(room, isMyTurn());
  showButtons();
  showScores(room, result);
  showClock();
  list("log", log.map((line) => line.text).reverse());
  showRules();
  for (const id of ["lesson", "scoring"]) showScoring(id, room);
  $("history").hidden = !view.history.length;
  redraw($("past"), view.history.length, () => view.history.map(pastButton));
  document.title = t(isMyTurn() ? "titleYourTurn" : "title");
}

function showRules() {
  const variants = room?.game.view.variants.filter(({ name }) => name !== "pause") ?? [];
  redraw($("rules"), [variants, catalog], () => ruleList(variants, catalog));
}

/** @type {(text: string) => HTMLElement} */
const quoted = (text) => (text ? element("q", { dir: "auto" }, text) : span("", t("saidAloud")));

/** Unless all clues are the giver's and were heard, each is shown with its author. @param {Clues} round */
function showClues({ clues, given }) {
  $("clues").classList.toggle("signed", Boolean(given));
  redraw($("clues"), [clues, given], () => {
    if (!given) return clues.map(quoted);
    return given.map(({ player, text }) => {
      const author = element("bdi", { className: "faint" }, player);
      return span("", author, " ", text === null ? span("unheard", t("hiddenClue")) : quoted(text));
    });
  });
}

/** @type {(result: Result | null, finished: Round | null) => void} */
function showStatus(result, finished) {
  const { view, prompt, standing, log, fault, held } = room.game;
  /** @type {Clues} */
  const round = finished ?? view;
  const total = view.rounds_left === null ? null : view.round + view.rounds_left;
  const tieBreak = finished ? finished.tie_break : view.tied.length > 0;
  const title = tieBreak ? "tieBreak" : total && !view.tied.length && !isOver() ? "roundOf" : "round";
  const giver = !round.given && t("cluesBy", { player: round.giver });
  say("round", [t(title, { number: finished?.number ?? view.round, total }), giver].filter(Boolean).join(" · "));
  const heading = result && (opened || !isOver()) ? result.outcome : prompt;
  say("prompt", heading);
  $("prompt").classList.toggle("mine", isMyTurn() || isOver());
  $("prompt").classList.toggle("long", heading.length > LONG_PROMPT);
  showClues(round);
  const news = log.filter((line) => line.news).map((line) => line.text);
  list("news", opened ? [] : fault && !held ? [...news, fault] : news);
  // A screen reader is told what the others see on the board and in the scores.
  const lastOutcome = isOver() && !opened && result ? [result.outcome] : [];
  list("spoken", [...lastOutcome, ...(result?.awards ?? []).map((line) => line.text)]);
  list("standing", opened ? [] : standing);
}

function showButtons() {
  const { view, reveal, fault } = room.game;
  const you = view.player ?? "";
  const isReady = !view.awaiting.includes(you);
  $("back").hidden = !opened;
  $("ready").hidden = !(reveal && stays(room, you) && !opened);
  $("ready").ariaDisabled = String(isReady);
  say("ready", t(isReady ? "waitingForOthers" : "nextRound"));
  $("again").hidden = Boolean(opened) || !(isOver() || (fault && you === room.host));
  say("again", t(!isOver() ? "endGame" : room.you ? "playAgain" : "nextGame"));
}

function showClock() {
  if (deadline === null) return say("clock", null);
  const count = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", t(room.game.reveal ? "nextIn" : "secondsLeft", { count }));
  $("clock").classList.toggle("warning", !room.game.reveal && count <= 10);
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

/** @param {Result | null} result */
function open(result) {
  opened = result;
  draw();
  scrollTo(0, 0);
  focusNextStep();
}

$("back").onclick = () => open(null);
$("ready").onclick = () =>
  $("ready").ariaDisabled === "false" && send({ type: "ready", round: room.game.reveal });
// The button that opened the dialog may be gone by now.
$("dialog").onclose = () => $("game").contains(document.activeElement) || focusNextStep();
addEventListener("catalog", showRules);
setInterval(showClock, 250);
