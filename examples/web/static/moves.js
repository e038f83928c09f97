// A player's moves: a button, a square or a clue. The screen says which of them may be made.

/** @import { Button, ClientAction, Square, View } from "huescues" */
/** @import { Finished, GameRoom } from "./types.js" */

import { colorOf, drawBoard, moved } from "./board.js";
import { send } from "./connection.js";
import { $, button, control, element, onSubmit, paint, redraw, say, span } from "./dom.js";
import { seatingOf } from "./marks.js";
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

/** @type {GameRoom} */
let room;
/** @type {View} */
let view;
/** The finished round that is shown in place of the one under way. @type {Finished | null} */
let finished = null;
/** The move that each square stands for, if it may be picked. @type {Map<Square, ClientAction>} */
let picks = new Map();
/** @type {Button[]} */
let card = [];
/** @type {Square | null} */
let selected = null;
let lastStage = "";

/** @param {ClientAction | string} move */
const play = (move) => send({ type: "play", move, cursor: room.screen.cursor });

export const isMyTurn = () => !finished && view.awaiting.includes(view.player ?? "");

/** @param {View["legal_actions"][number]} action */
function squareOf(action) {
  if ("square" in action) return action.square;
  return action.type === "answer" && typeof action.value === "object" ? action.value.square : null;
}

/** `isPast` is for a round that the visitor has opened. @type {(room: GameRoom, finished: Finished | null, isPast: boolean) => void} */
export function showMoves(latest, shown, isPast) {
  [room, view, finished] = [latest, latest.screen.view, shown];
  card = isMyTurn() ? room.screen.card : [];
  picks = new Map();
  for (const action of isMyTurn() ? view.legal_actions : []) {
    const square = squareOf(action);
    if (square) picks.set(square, action);
  }
  const stage = [view.round, finished?.reveal.round.number, card.map(({ label }) => label)].join();
  if (stage !== lastStage) selected = card.length ? squareOf(card[0].action) : null;
  lastStage = stage;

  $("clue").hidden = !(isMyTurn() && view.phase.endsWith("_clue"));
  $("game").classList.toggle("writing", !$("clue").hidden);
  $("game").classList.toggle("picking", picks.size > 0);
  $("game").classList.toggle("choosing", card.length > 0 && picks.size <= card.length);
  $("game").classList.toggle("answering", isMyTurn() && view.phase === "answer");
  say("clue-label", view.target ? t("clueLabel", { square: view.target }) : t("yourClue"));
  showButtons(isPast ? [] : room.screen.buttons);
  showCard();
  showPick();
}

/** A question's options stand under the question, and any other button with the controls. @param {Button} button */
function placeOf({ action }) {
  if (view.phase === "pause") return "ready";
  const isAsked = action.type === "answer" && view.questions.some((q) => q.type === "ask" && q.name === action.question);
  return isAsked ? "answers" : "offers";
}

/** @param {Button[]} buttons */
function showButtons(buttons) {
  for (const id of ["answers", "offers", "ready"]) {
    const own = buttons.filter((each) => placeOf(each) === id);
    // An offer keeps its button, and so the focus, while the turns and its key change.
    const currentKey = (/** @type {number} */ place) => room.screen.buttons.filter((each) => placeOf(each) === id)[place].key;
    redraw($(id), [id === "answers" && view.turn, own.map(({ label }) => label)], () =>
      own.map(({ label, action }, place) => {
        const node = button(label, () => play(currentKey(place)), id === "ready" ? "primary" : "");
        const square = squareOf(action);
        return square ? paint(node, colorOf(view.settings.board, square)) : node;
      }),
    );
  }
}

function showCard() {
  const squares = card.flatMap(({ action }) => squareOf(action) ?? []);
  $("card-title").hidden = !card.length;
  redraw($("card"), card.map(({ label }) => label), () =>
    squares.map((value, index) => {
      const radio = element("input", { type: "radio", name: "card", value, onchange: () => select(value) });
      const label = element("label", { className: "swatch" }, radio, ...named(`${index + 1} · ${value}`, value));
      return paint(label, colorOf(view.settings.board, value));
    }),
  );
}

/** Bring back any half-typed clue of this turn, and return where the keyboard is needed. */
export function beginTask() {
  const draft = recall("draft") ?? "";
  control("clue-text").value = draft.startsWith(draftTag()) ? draft.slice(draftTag().length) : "";
  $("refusal").textContent = "";
  if (!$("clue").hidden) return $("clue-text");
  const next = document.querySelector(".answering:not(.picking) #answers, #card :checked");
  return /** @type {HTMLElement | null} */ (next) ?? $("board");
}

const draftTag = () => `${view.turn} ${view.target} `;

/** @param {string} reason */
export function showRefusedClue(reason) {
  $("refusal").textContent = reason;
  control("clue-text").focus();
  control("clue-text").select();
}

/** @type {(name: string, square: Square) => (Node | string)[]} */
const named = (name, square) => [span("", name), " ", span("color", room.colors[square])];

/** @type {(id: string, square: Square | null, name: string) => void} */
function showSwatch(id, square, name) {
  $(id).hidden = !square;
  if (square) paint($(id), colorOf(view.settings.board, square));
  redraw($(id), [name, square && room.colors[square]], () => (square ? named(name, square) : []));
}

function showPick() {
  const { target, markers } = finished?.reveal.round ?? view;
  const onCard = card.flatMap(({ action }) => squareOf(action) ?? []);
  const scene = {
    colors: view.settings.board,
    words: room.colors,
    seating: seatingOf(room),
    markers,
    marks: finished?.marks ?? room.screen.marks ?? [],
    target,
    card: onCard,
    allowed: picks.size ? [...picks.keys()] : null,
  };
  drawBoard(scene, selected);
  $("game").classList.toggle("browsing", selected !== null);
  for (const radio of $("card").querySelectorAll("input")) radio.checked = radio.value === selected;

  showSwatch("target", target, t(finished ? "target" : "yourColor", { square: target }));
  // Whoever sees the target must never mistake a square that they only browse for it.
  showSwatch("preview", !target || picks.size ? selected : null, selected ?? "");

  const action = selected && picks.get(selected);
  const owner = markers.find((marker) => marker.square === selected)?.player;
  const isTaken = owner !== undefined && view.phase.endsWith("_guess");
  const refusal = card.length ? "notOnCard" : !isTaken ? "notAllowed" : owner === view.player ? "ownSquare" : "taken";
  const label = !selected ? "selectSquare" : !action ? refusal : action.type === "guess" ? "guess" : "choose";
  $("confirm").hidden = !picks.size;
  $("confirm").ariaDisabled = String(!action); // A disabled button would drop the focus.
  say("confirm", t(label, { square: selected }));
}

/** @param {Square | null} square */
function select(square) {
  selected = square;
  showPick();
}

async function confirmPick() {
  const [square, action] = [selected, selected && picks.get(selected)];
  if (action && (await play(action)) && selected === square && !card.length) select(null);
}

$("board").onclick = $("loupe").onclick = ({ target }) => {
  const square = /** @type {Element} */ (target).getAttribute("data-square");
  if (square) select(square);
  $("board").focus({ preventScroll: true });
  if (picks.size) $("confirm").scrollIntoView({ block: "nearest" });
};
$("board").onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const ownMarker = view.markers.findLast((marker) => marker.player === view.player);
  const square = moved(view.settings.board, selected ?? ownMarker?.square ?? null, event.key);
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
onSubmit("pick", confirmPick);
onSubmit("clue", async () => {
  if (await play({ type: "give_clue", text: control("clue-text").value })) remember("draft", null);
});
