// Going on without someone: a player leaves, or the host acts for one who holds up the game.

/** @import { GameRoom, Room } from "./types.js" */
/** @typedef {[text: string, message: object]} Choice */

import { send } from "./connection.js";
import { $, button, element, redraw, say, span } from "./dom.js";
import { guardButtons } from "./fresh.js";
import { t } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/** @type {GameRoom} */
let room;
/** Whom the dialog is about. */
let subject = "";

/** Whether a player is in the game, and is not about to leave it. @type {(room: GameRoom, name: string) => boolean} */
export const stays = ({ game: { view, leaving } }, name) =>
  view.phase !== "over" && view.present.includes(name) && !leaving.includes(name);

/** @returns {[question: string, choices: (Choice | false)[]]} */
function question() {
  const { view, handed_over } = room.game;
  const name = subject;
  const isLast = view.present.filter((each) => stays(room, each)).length <= view.settings.min_players;
  if (name === view.player) return [t(isLast ? "askLeaveLast" : "askLeave"), [[t("leave"), { type: "leave" }]]];
  return [
    t("askManage", { player: name }),
    [
      view.awaiting.includes(name) && [t("skipTurn"), { type: "skip", name, turn: view.turn }],
      !handed_over.includes(name) && [t("handOver"), { type: "hand_over", name }],
      [t(isLast ? "removeLast" : "removeFromGame"), { type: "remove", name }],
    ],
  ];
}

/** @param {Choice} choice */
const choiceButton = ([text, message]) =>
  button(text, () => {
    dialog.close();
    send(message);
  });

function draw() {
  const [text, choices] = question();
  say("question", text);
  redraw($("choices"), [text, choices], () => choices.filter((choice) => choice !== false).map(choiceButton));
  if (!dialog.contains(document.activeElement)) $("cancel").focus();
}

/** Open the dialog about another player, or about leaving. @param {string} name */
export function askAbout(name) {
  subject = name;
  draw();
  dialog.showModal();
  $("cancel").focus();
}

/** Keep the dialog true to the game, or close it once it has nothing to offer. @param {GameRoom} latest */
export function followGame(latest) {
  room = latest;
  const mayAct = [subject, room.host].includes(room.game.view.player);
  if (dialog.open && mayAct && stays(room, subject)) guardButtons($("choices"), draw);
  else dialog.close();
}

/** List for the host those whom they removed, each with a way back in. @type {(id: string, room: Room) => void} */
export function showKeptOut(id, { kept_out, you, host }) {
  const names = you?.name === host ? [...new Set(kept_out)] : [];
  redraw($(id), names, () =>
    names.map((name) => {
      const readmit = button(t("readmit"), () => send({ type: "readmit", name }), "quiet");
      return element("li", {}, span("wide faint", t("wasRemoved", { player: name })), readmit);
    }),
  );
}

$("cancel").onclick = () => dialog.close();
