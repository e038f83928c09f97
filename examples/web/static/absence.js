// Going on without someone: a player leaves, or the host acts for one who holds up the game.

/** @import { View } from "huescues" */
/** @import { Game } from "./types.js" */

import { send } from "./connection.js";
import { $, button, say } from "./dom.js";
import { t } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/** @type {(view: View) => boolean} */
const noneToSpare = (view) => view.players.length - view.left.length <= view.settings.min_players;

/** @type {(text: string, message: object) => HTMLElement} */
const choice = (text, message) =>
  button(text, () => {
    dialog.close();
    send(message);
  });

/** @type {(question: string, choices: (HTMLElement | false)[]) => void} */
function ask(question, choices) {
  const cancel = button(t("cancel"), () => dialog.close(), "quiet");
  say("question", question);
  $("choices").replaceChildren(...choices.filter((node) => node !== false), cancel);
  dialog.showModal();
  cancel.focus();
}

/** @param {View} view */
export function askToLeave(view) {
  ask(t(noneToSpare(view) ? "askLeaveLast" : "askLeave"), [choice(t("leave"), { type: "leave" })]);
}

/** @type {(game: Game, name: string) => void} */
export function askAbout({ view, reveal, handed_over }, name) {
  const awaited = !reveal && view.awaiting.includes(name);
  ask(t("askManage", { player: name }), [
    awaited && choice(t("skipTurn"), { type: "skip", name, turn: view.turn }),
    !handed_over.includes(name) && choice(t("handOver"), { type: "hand_over", name }),
    choice(t(noneToSpare(view) ? "removeLast" : "removeFromGame"), { type: "remove", name }),
  ]);
}
