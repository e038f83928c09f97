// The game screen: the round under way, a reveal, or a past round that the visitor has opened.

/** @import { Round } from "huescues" */
/** @import { GameRoom, Result } from "./types.js" */

import { askAbout, askToLeave } from "./absence.js";
import { send } from "./connection.js";
import { $, button, control, element, list, onSubmit, redraw, say, span } from "./dom.js";
import { ruleList } from "./fields.js";
import { beginTask, isMyTurn, showMoves } from "./moves.js";
import { catalog } from "./options.js";
import { showScores } from "./scores.js";
import { language, t } from "./words.js";

/** @type {GameRoom} */
let room;
/** @type {Result | null} */
let opened = null;
/** @type {number | null} */
let deadline = null;
let lastTask = "";
let lastLanguage = language;

const isOver = () => room.game.view.phase === "over";
const isHost = () => room.you?.name === room.host;
const isPlaying = () => !!room.you && !room.game.view.left.includes(room.you.name) && !isOver();

/** @type {(latest: GameRoom, isNew: boolean) => void} */
export function showGame(latest, isNew) {
  room = latest;
  const { view, reveal, seconds_left } = room.game;
  deadline = seconds_left === null ? null : performance.now() + seconds_left * 1000;
  const called = !reveal && view.awaiting.includes(view.player ?? "");
  const task = called ? `turn ${view.turn}` : `reveal ${reveal} ${isOver()}`;
  const isNewTask = isNew || task !== lastTask;
  lastTask = task;
  const isGone = opened && opened.number > view.history.length; // Another game has begun.
  const isReworded = lastLanguage !== language;
  lastLanguage = language;
  if (isNew || isGone || isReworded || (isNewTask && (called || isOver()))) opened = null;
  const focused = document.activeElement;
  draw();
  if (isNewTask && (called || reveal || isOver())) scrollTo(0, 0);
  const isTypingName = focused === $("late-name") && !room.you;
  if ((isNewTask && !isTypingName) || focusIsLost(focused)) focusNextStep();
}

/** @type {(node: Element | null) => boolean} */
const focusIsLost = (node) => !node?.isConnected || node.closest("[hidden]") !== null;

function focusNextStep() {
  const step = ["back", "ready", "again"].map($).find((node) => !node.hidden);
  const input = beginTask();
  (step ?? input).focus({ preventScroll: true });
}

function draw() {
  const { view, log } = room.game;
  const result = opened ?? room.game.result;
  const finished = result && view.history[result.number - 1];
  $("game").classList.toggle("revealing", Boolean(finished));
  $("game").classList.toggle("recalling", Boolean(opened));
  showMoves(room.game, finished);
  showStatus(result, finished);
  showButtons();
  showScores(room, result);
  showClock();
  list("log", log.map((line) => line.text).reverse());
  showRules();
  $("history").hidden = !view.history.length;
  redraw($("past"), view.history.length, () => view.history.map(pastButton));
  document.title = t(isMyTurn() ? "titleYourTurn" : "title");
}

function showRules() {
  const variants = room?.game.view.variants ?? [];
  redraw($("rules"), [variants, catalog], () => ruleList(variants, catalog));
}

/** @type {(result: Result | null, finished: Round | null) => void} */
function showStatus(result, finished) {
  const { view, prompt, standing, log, fault } = room.game;
  const { giver: player, clues } = finished ?? view;
  const total = view.rounds_left === null ? null : view.round + view.rounds_left;
  const tieBreak = finished ? finished.tie_break : view.tied.length > 0;
  const title = tieBreak ? "tieBreak" : total && !view.tied.length && !isOver() ? "roundOf" : "round";
  say("round", t(title, { number: finished?.number ?? view.round, total, player }));
  say("prompt", result && (opened || !isOver()) ? result.outcome : prompt);
  $("prompt").classList.toggle("mine", isMyTurn() || isOver());
  redraw($("clues"), clues, () =>
    clues.map((clue) => (clue ? element("q", { dir: "auto" }, clue) : span("", t("saidAloud")))),
  );
  const news = log.filter((line) => line.news).map((line) => line.text);
  list("news", opened ? [] : fault ? [...news, fault] : news);
  // A screen reader is told what the others see on the board and in the scores.
  const lastOutcome = isOver() && !opened && result ? [result.outcome] : [];
  list("spoken", [...lastOutcome, ...(result?.awards ?? []).map((line) => line.text)]);
  list("standing", opened ? [] : standing);
}

function showButtons() {
  const { view, reveal, ready, handed_over, fault } = room.game;
  const you = view.player ?? "";
  const [isReady, handedOver] = [ready.includes(you), isPlaying() && handed_over.includes(you)];
  const mayJoin = view.settings.drop_in && !isPlaying() && !isOver();
  const apart = !isPlaying() && !isOver() && t(room.you ? "out" : mayJoin ? "lateWithSeat" : "late");
  $("drop-in").hidden = !(mayJoin && !room.you);
  $("come-back").hidden = !(mayJoin && room.you);
  say("apart", handedOver ? t("botPlaysForYou") : apart);
  $("take-back").hidden = !handedOver;
  $("back").hidden = !opened;
  $("ready").hidden = !(reveal && isPlaying() && !opened);
  $("ready").ariaDisabled = String(isReady);
  say("ready", t(isReady ? "waitingForOthers" : "nextRound"));
  $("again").hidden = !(room.you && !opened && (isOver() || (fault && isHost())));
  say("again", t(isOver() ? "playAgain" : "endGame"));
  $("leave").hidden = !isPlaying();

  const absent = room.seats.find(
    ({ name, bot, online }) =>
      !bot && !online && view.awaiting.includes(name) && !handed_over.includes(name),
  );
  $("absent").hidden = !(absent && isHost() && !reveal && !isMyTurn());
  if (!absent) return;
  say("absent", t("goOnWithout", { player: absent.name }));
  $("absent").onclick = () => askAbout(room.game, absent.name);
}

function showClock() {
  if (deadline === null) return say("clock", null);
  const count = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", t(room.game.reveal ? "nextIn" : "secondsLeft", { count }));
  $("clock").classList.toggle("warning", !room.game.reveal && count <= 10);
}

/** @param {Round} round */
function pastButton({ number }) {
  const node = button(String(number), async () => {
    const reply = await send({ type: "recall", round: number });
    if (reply?.type === "round") open(reply);
  });
  node.ariaLabel = t("pastRound", { number });
  return node;
}

/** @param {Result | null} result */
function open(result) {
  opened = result;
  draw();
  scrollTo(0, 0);
  focusNextStep();
}

$("back").onclick = () => open(null);
$("come-back").onclick = () => send({ type: "join" });
$("take-back").onclick = () => send({ type: "take_back" });
$("leave").onclick = () => askToLeave(room.game.view);
$("ready").onclick = () =>
  $("ready").ariaDisabled === "false" && send({ type: "ready", round: room.game.reveal });
onSubmit("drop-in", () => send({ type: "join", name: control("late-name").value }));
addEventListener("catalog", showRules);
setInterval(showClock, 250);
