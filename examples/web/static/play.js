// The game screen. What may be done comes from the view's `awaiting` and `legal_actions`.

import { colorOf, drawBoard, moved } from "./board.js";
import { send } from "./connection.js";
import { $, element, listed, markOf, onSubmit, paint, presence, redraw, say, span } from "./dom.js";

const TASKS = {
  choose: "choose a secret color",
  first_clue: "give a clue",
  first_guess: "place a marker",
  second_clue: "give a second clue, or stop",
  second_guess: "place a second marker",
};
const NEWS = { timed_out: "ran out of time", player_left: "left the game" };

let room, view;
let revealed = null; // The finished round that is shown in place of the one under way.
let selected = null;
let deadline = null;
let lastStage, lastTask;

const act = (action) => send({ ...action, turn: view.turn });
const isOver = () => view.phase === "over";
const isMyTurn = () => !revealed && view.awaiting.includes(view.player);
const isPlaying = () => view.player !== null && !view.left.includes(view.player) && !isOver();
const picks = () => (isMyTurn() ? view.legal_actions.filter((action) => action.square) : []);
const card = () => (isMyTurn() && !view.target && view.card) || [];

export function showGame(latest) {
  room = latest;
  const { reveal, ready, seconds_left } = room.game;
  view = room.game.view;
  revealed = isOver() ? view.history.at(-1) : view.history.find((round) => round.number === reveal);
  deadline = seconds_left === null ? null : performance.now() + seconds_left * 1000;

  const stage = [view.round, reveal, isOver(), card().length].join();
  if (stage !== lastStage) selected = card()[0] ?? null;
  lastStage = stage;

  $("clue").hidden = !(isMyTurn() && view.phase.endsWith("_clue"));
  $("skip").hidden = !view.legal_actions.some((action) => action.type === "skip_clue");
  $("ready").hidden = !(reveal && isPlaying());
  $("ready").disabled = ready.includes(view.player);
  $("again").hidden = !isOver();
  $("leave").hidden = !isPlaying();
  $("game").classList.toggle("writing", !$("clue").hidden);
  $("game").classList.toggle("picking", picks().length > 0);
  $("game").classList.toggle("revealing", Boolean(revealed));
  $("game").classList.toggle("over", isOver());
  say("ready", $("ready").disabled ? "Waiting for the others" : "Next round");
  const words = view.settings.max_words[view.clues.length];
  const limit = view.settings.waived.includes("word-count") ? "" : ` (${wordLimit(words)})`;
  say("clue-label", `Your clue for ${view.target}${limit}`);
  showStatus();
  showScores();
  showPick();
  showClock();

  const task = isMyTurn() ? `turn ${view.turn}` : `reveal ${reveal}`;
  if (task !== lastTask) beginTask();
  lastTask = task;
}

const wordLimit = (words) => (words === 1 ? "one word" : `up to ${words} words`);

/** Clear the last turn's input, and put the keyboard where it is needed now. */
function beginTask() {
  $("clue-text").value = $("refusal").textContent = "";
  if (isMyTurn()) scrollTo(0, 0);
  if (!$("clue").hidden) $("clue-text").focus();
  else if (card().length) $("card").querySelector(":checked")?.focus();
  else if (isMyTurn()) $("board").focus();
  else if (!$("ready").hidden) $("ready").focus({ preventScroll: true });
}

function prompt() {
  if (isOver()) {
    if (!view.winners.length) return "No one wins.";
    return `${listed(view.winners)} ${view.winners.length > 1 ? "win together" : "wins"}!`;
  }
  if (revealed) {
    const target = revealed.target ? `The color was ${revealed.target}.` : "No color was chosen.";
    return revealed.scored ? target : `${target} The round is not scored.`;
  }
  const task = TASKS[view.phase];
  return isMyTurn() ? `Your turn: ${task}` : `Waiting for ${listed(view.awaiting)} to ${task}`;
}

function noteText(value) {
  if (!Array.isArray(value)) return String(value);
  return value.map(noteText).join(value.some(Array.isArray) ? " / " : ", ");
}

function showStatus() {
  const { giver, clues } = revealed ?? view;
  const number = revealed?.number ?? view.round;
  const total = view.rounds_left === null ? "" : ` of ${view.round + view.rounds_left}`;
  const tieBreak = revealed ? revealed.tie_break : view.tied.length > 0;
  const round = isOver() ? "Last round" : `Round ${number}${tieBreak ? ", a tie-break" : total}`;
  say("round", `${round} · ${giver} ${revealed ? "gave" : "gives"} the clues`);
  say("prompt", prompt());
  $("prompt").classList.toggle("mine", isMyTurn() || isOver());
  document.title = `${isMyTurn() ? "Your turn · " : ""}Hues and Cues`;
  redraw($("clues"), clues, () =>
    clues.map((clue) => (clue ? element("q", { dir: "auto" }, clue) : span("", "(said aloud)"))),
  );
  // During a reveal the view's notes are already those of the next round.
  const notes = room.game.reveal ? [] : view.notes;
  const facts = notes.map(({ key, value }) => `${key}: ${noteText(value)}`);
  const news = room.game.news.map(({ type, player }) => `${player} ${NEWS[type]}`);
  say("notes", [...facts, ...news].join(" · "));
  const rules = view.variants.map((variant) => variant.name);
  say("rules", rules.length ? `House rules: ${rules.join(", ")}` : "Printed rules");
}

function showScores() {
  const { giver, markers, awards = [] } = revealed ?? view;
  const rows = room.seats.map((seat) => {
    const { name } = seat;
    const own = (items) => items.filter((item) => item.player === name);
    const details = [
      view.winners.includes(name) && "winner",
      view.left.includes(name) ? "left" : presence(seat),
      name === giver && "giver",
      own(markers).map((marker) => marker.square ?? "hidden").join(", "),
    ];
    const gains = own(awards).map((a) => `${a.points < 0 ? "" : "+"}${a.points} ${a.reason}`);
    const active = isOver() ? view.winners : revealed ? [] : view.awaiting;
    const row = element(
      "li",
      { className: active.includes(name) ? "active" : "" },
      span("mark", markOf(name, view.players)),
      span("wide", element("bdi", {}, name), span("faint", details.filter(Boolean).join(" · "))),
      span("gain", gains.join("\n")),
      span("score", String(view.scores[name])),
    );
    return { row, score: view.scores[name] };
  });
  if (isOver()) rows.sort((a, b) => b.score - a.score);
  $("scores").replaceChildren(...rows.map(({ row }) => row));
}

function showPick() {
  const colors = view.settings.board;
  const { target, markers } = revealed ?? view;
  drawBoard({
    colors,
    target,
    selected,
    card: card(),
    framed: Boolean(revealed),
    markers: markers.map((marker) => ({ ...marker, mark: markOf(marker.player, view.players) })),
  });
  redraw($("card"), card(), () =>
    card().map((value) => {
      const radio = element("input", { type: "radio", name: "card", value });
      return paint(element("label", { className: "swatch" }, radio, value), colorOf(colors, value));
    }),
  );
  for (const radio of $("card").elements) radio.checked = radio.value === selected;

  // The giver must never mistake a square that they browse for the target.
  const shown = target ?? selected;
  $("preview").hidden = !shown;
  if (shown) paint($("preview"), colorOf(colors, shown));
  $("preview").value = target ? `${revealed ? "Target" : "Your secret color"}: ${target}` : selected;

  const action = picks().find((pick) => pick.square === selected);
  $("confirm").hidden = !picks().length;
  $("confirm").disabled = !action;
  const verb = action?.type === "choose" ? "Choose" : "Guess";
  const hint = card().length ? "Not on your card" : `${selected} is taken`;
  say("confirm", action ? `${verb} ${selected}` : selected ? hint : "Select a square");
}

function showClock() {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  say("clock", deadline === null ? "" : `${revealed ? "Next in " : ""}${seconds} s`);
  $("clock").classList.toggle("warning", !revealed && seconds <= 10);
}

function select(square) {
  if (!square) return;
  selected = square;
  showPick();
}

function confirmPick() {
  const action = picks().find((pick) => pick.square === selected);
  if (action) act(action);
}

function ignoreHeldEnter(event) {
  if (event.key !== "Enter" || !event.repeat) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const id of ["board", "loupe"]) {
  $(id).onclick = (event) => select(event.target.closest("[data-square]")?.dataset.square);
}
$("board").onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const square = moved(view.settings.board, selected, event.key);
  if (square) select(square);
  else if (event.key === "Enter" || event.key === " ") confirmPick();
  else return;
  event.preventDefault();
};
// Focus moves on after each move, so a held Enter would make the next one too.
$("game").addEventListener("keydown", ignoreHeldEnter, { capture: true });
$("card").onchange = (event) => select(event.target.value);
$("skip").onclick = () => act({ type: "skip_clue" });
$("ready").onclick = () => send({ type: "ready", round: room.game.reveal });
$("leave").onclick = () => confirm("Leave this game for good?") && act({ type: "leave" });
onSubmit("pick", confirmPick);
onSubmit("clue", () => act({ type: "give_clue", text: $("clue-text").value }));
setInterval(showClock, 250);
