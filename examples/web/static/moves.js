// A player's moves: a square, a clue or an answer. The view says which of them may be made.

/** @import { ClientAction, Round, View } from "huescues" */
/** @import { Game, GameRoom, Seat } from "./types.js" */

import { colorOf, drawBoard, moved } from "./board.js";
import { send } from "./connection.js";
import { $, button, control, element, onSubmit, paint, redraw, say, span } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

/** @type {View} */
let view;
/** @type {Seat[]} */
let seats;
/** The color of each square, in words. @type {Game["colors"]} */
let words;
/** The finished round that is shown in place of the one under way. @type {Round | null} */
let finished = null;
/** @type {string | null} */
let selected = null;
let lastStage = "";

/** @param {ClientAction} action */
const act = (action) => send({ ...action, turn: view.turn });
export const isMyTurn = () => !finished && view.awaiting.includes(view.player ?? "");
const picks = () => (isMyTurn() ? view.legal_actions.filter((action) => "square" in action) : []);
const picked = () => picks().find((action) => action.square === selected);
const card = () => (isMyTurn() && view.phase === "choose" && view.card) || [];

/** @type {(room: GameRoom, round: Round | null) => void} */
export function showMoves({ game, ...room }, round) {
  [view, seats, words, finished] = [game.view, room.seats, game.colors, round];
  const stage = [view.round, finished?.number, card()].join();
  if (stage !== lastStage) selected = card()[0] ?? null;
  lastStage = stage;

  $("clue").hidden = !(isMyTurn() && view.phase.endsWith("_clue"));
  $("skip").hidden = !view.legal_actions.some((action) => action.type === "skip_clue");
  $("game").classList.toggle("writing", !$("clue").hidden);
  $("game").classList.toggle("picking", picks().length > 0);
  $("game").classList.toggle("choosing", card().length > 0 && picks().length <= card().length);
  $("game").classList.toggle("answering", isMyTurn() && view.phase === "answer");
  say("clue-label", view.target ? t("clueLabel", { square: view.target }) : t("yourClue"));
  const buttons = finished ? [] : game.buttons;
  redraw($("questions"), buttons, () =>
    buttons.map(({ text, question, value }) => button(text, () => act({ type: "answer", question, value }))),
  );
  showPick();
}

/** Bring back any half-typed clue of this turn, and return where the keyboard is needed. */
export function beginTask() {
  const draft = recall("draft") ?? "";
  control("clue-text").value = draft.startsWith(draftTag()) ? draft.slice(draftTag().length) : "";
  $("refusal").textContent = "";
  if (!$("clue").hidden) return $("clue-text");
  const next = document.querySelector(".answering #questions, #card :checked");
  return /** @type {HTMLElement | null} */ (next) ?? $("board");
}

const draftTag = () => `${view.turn} ${view.target} `;

/** @param {string} reason */
export function showRefusedClue(reason) {
  $("refusal").textContent = reason;
  control("clue-text").focus();
  control("clue-text").select();
}

/** @type {(name: string, square: string) => (Node | string)[]} */
const named = (name, square) => [span("", name), " ", span("color", words[square])];

function showPick() {
  const { player: you, settings: { board: colors } } = view;
  const { target, markers } = finished ?? view;
  const scene = { colors, words, seats, you, markers, target, card: card() };
  drawBoard(scene, selected);
  $("game").classList.toggle("browsing", selected !== null);
  redraw($("card"), [card(), words[card()[0]]], () =>
    card().map((value, index) => {
      const radio = element("input", { type: "radio", name: "card", value });
      radio.onchange = () => select(value);
      const label = element("label", { className: "swatch" }, radio, ...named(`${index + 1} · ${value}`, value));
      return paint(label, colorOf(colors, value));
    }),
  );
  for (const radio of $("card").querySelectorAll("input")) radio.checked = radio.value === selected;

  // Whoever sees the target must never mistake a square that they browse for it.
  const square = target ?? selected;
  $("preview").hidden = !square;
  if (square) paint($("preview"), colorOf(colors, square));
  const name = target ? t(finished ? "target" : "yourColor", { square }) : selected;
  redraw($("preview"), [name, square && words[square]], () => (name && square ? named(name, square) : []));

  const action = picked();
  const isOwn = markers.some((marker) => marker.square === selected && marker.player === you);
  const hint = !selected ? "selectSquare" : card().length ? "notOnCard" : isOwn ? "ownSquare" : "taken";
  const verb = action?.type === "choose" ? "choose" : "guess";
  $("confirm").hidden = !picks().length;
  $("confirm").ariaDisabled = String(!action); // A disabled button would drop the focus.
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
$("card").onkeydown = ({ key, altKey, ctrlKey, metaKey }) => {
  const radio = $("card").querySelectorAll("input")[Number(key) - 1];
  if (!radio || altKey || ctrlKey || metaKey) return;
  radio.focus();
  select(radio.value);
};
$("clue-text").oninput = () => remember("draft", draftTag() + control("clue-text").value);
$("skip").onclick = () => act({ type: "skip_clue" });
onSubmit("pick", confirmPick);
onSubmit("clue", async () => {
  if (await act({ type: "give_clue", text: control("clue-text").value })) remember("draft", null);
});
