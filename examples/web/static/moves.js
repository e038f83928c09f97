// A player's moves: a square, a clue or an answer. The view says which of them may be made.

/** @import { Question, Round, View } from "./types.js" */

import { colorOf, drawBoard, moved } from "./board.js";
import { send } from "./connection.js";
import { $, button, control, element, onSubmit, paint, redraw, say } from "./dom.js";
import { shown } from "./fields.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

/** @type {View} */
let view;
/** The finished round that is shown in place of the one under way. @type {Round | null} */
let finished = null;
/** @type {string | null} */
let selected = null;
let lastStage = "";

/** @param {object} action */
const act = (action) => send({ ...action, turn: view.turn });
export const isMyTurn = () => !finished && view.awaiting.includes(view.player ?? "");
const picks = () => (isMyTurn() ? view.legal_actions.filter((action) => action.square) : []);
const picked = () => picks().find((action) => action.square === selected);
const card = () => (isMyTurn() && !view.target && view.card) || [];

/** @type {(latest: View, round: Round | null) => void} */
export function showMoves(latest, round) {
  [view, finished] = [latest, round];
  const stage = [view.round, finished?.number, card()].join();
  if (stage !== lastStage) selected = card()[0] ?? null;
  lastStage = stage;

  $("clue").hidden = !(isMyTurn() && view.phase.endsWith("_clue"));
  $("skip").hidden = !view.legal_actions.some((action) => action.type === "skip_clue");
  $("game").classList.toggle("writing", !$("clue").hidden);
  $("game").classList.toggle("picking", picks().length > 0);
  $("game").classList.toggle("choosing", card().length > 0 && picks().length <= card().length);
  const { max_words, waived } = view.settings;
  const count = max_words[view.clues.length] ?? max_words.at(-1);
  const label = waived.includes("word-count") ? "clueLabel" : "clueLabelLimit";
  say("clue-label", t(label, { square: view.target, count }));
  const questions = finished ? [] : view.questions;
  redraw($("questions"), questions, () => questions.flatMap(questionButtons));
  showPick();
}

/** An offer is one button, and a question has one for each option. @param {Question} question */
function questionButtons({ type, name, text }) {
  const answers = view.legal_actions.filter((action) => action.question === name);
  const buttons = answers.map((answer) =>
    button(type === "offer" ? text : shown(answer.value), () => act(answer)),
  );
  return type === "offer" ? buttons : [element("p", { id: "asked", tabIndex: -1 }, text), ...buttons];
}

/** Bring back any half-typed clue of this turn, and return where the keyboard is needed. */
export function beginTask() {
  const draft = recall("draft") ?? "";
  control("clue-text").value = draft.startsWith(draftTag()) ? draft.slice(draftTag().length) : "";
  $("refusal").textContent = "";
  if (!$("clue").hidden) return $("clue-text");
  const next = document.querySelector("#asked, #card :checked");
  return /** @type {HTMLElement | null} */ (next) ?? $("board");
}

const draftTag = () => `${view.turn} ${view.target} `;

/** @param {string} reason */
export function showRefusedClue(reason) {
  $("refusal").textContent = reason;
  control("clue-text").focus();
  control("clue-text").select();
}

function showPick() {
  const { players, player: you, settings: { board: colors } } = view;
  const { target, markers } = finished ?? view;
  drawBoard({ colors, players, you, markers, target, card: card(), framed: !!finished }, selected);
  redraw($("card"), card(), () =>
    card().map((value) => {
      const radio = element("input", { type: "radio", name: "card", value });
      radio.onchange = () => select(value);
      return paint(element("label", { className: "swatch" }, radio, value), colorOf(colors, value));
    }),
  );
  for (const radio of $("card").querySelectorAll("input")) radio.checked = radio.value === selected;

  // The giver must never mistake a square that they browse for the target.
  const square = target ?? selected;
  $("preview").hidden = !square;
  if (square) paint($("preview"), colorOf(colors, square));
  say("preview", target ? t(finished ? "target" : "yourColor", { square }) : selected);

  const action = picked();
  const hint = !selected ? "selectSquare" : card().length ? "notOnCard" : "taken";
  const verb = action?.type === "choose" ? "choose" : "guess";
  $("confirm").hidden = !picks().length;
  control("confirm").disabled = !action;
  say("confirm", t(action ? verb : hint, { square: selected }));
}

/** @param {string} square */
function select(square) {
  selected = square;
  showPick();
}

function confirmPick() {
  const action = picked();
  if (action) act(action);
}

$("board").onclick = $("loupe").onclick = ({ target }) => {
  const square = /** @type {Element} */ (target).getAttribute("data-square");
  if (square) select(square);
  $("board").focus({ preventScroll: true });
};
$("board").onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const square = moved(view.settings.board, selected, event.key);
  if (square) select(square);
  else if (event.key === "Enter" || event.key === " ") confirmPick();
  else return;
  event.preventDefault();
};
$("clue-text").oninput = () => remember("draft", draftTag() + control("clue-text").value);
$("skip").onclick = () => act({ type: "skip_clue" });
onSubmit("pick", confirmPick);
onSubmit("clue", async () => {
  if (await act({ type: "give_clue", text: control("clue-text").value })) remember("draft", null);
});
