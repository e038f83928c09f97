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
/** Whether the game would end without them. */
let isNeeded = false;

/** @type {(room: Room, name: string | null) => import("huescues").ShownSeat | undefined} */
export const seatOf = (room, name) => room.screen.seats.find((seat) => seat.name === name);

/** Whether a player is in the game, and is not about to leave it. @type {(room: GameRoom, name: string) => boolean} */
export const stays = (room, name) =>
  room.screen.view.phase !== "over" && room.screen.view.present.includes(name) && !seatOf(room, name)?.leaving;

/** @returns {[question: string, choices: (Choice | false)[]]} */
function question() {
  const { view, you, cursor } = room.screen;
  const name = subject;
  if (name === you) return [t(isNeeded ? "askLeaveLast" : "askLeave"), [[t("leave"), { type: "leave" }]]];
  return [
    t("askManage", { player: name }),
    [
      view.awaiting.includes(name) && [t("skipTurn"), { type: "skip", name, cursor }],
      !seatOf(room, name)?.bot && [t("handOver"), { type: "hand_over", name }],
      [t(isNeeded ? "removeLast" : "removeFromGame"), { type: "remove", name }],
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

/** Return whether the room has answered. @param {string} name */
async function askTheRoom(name) {
  const reply = await send({ type: "would_end", name });
  if (reply?.type !== "would_end") return false;
  [subject, isNeeded] = [name, reply.answer];
  return true;
}

/** Open the dialog about another player, or about leaving. @param {string} name */
export async function askAbout(name) {
  if (!(await askTheRoom(name))) return;
  draw();
  dialog.showModal();
  $("cancel").focus();
}

/** Keep the dialog true to the game, or close it once it has nothing to offer. @param {GameRoom} latest */
export async function followGame(latest) {
  room = latest;
  const mayAct = [subject, room.host].includes(room.screen.you);
  if (!(dialog.open && mayAct && stays(room, subject))) return dialog.close();
  if (await askTheRoom(subject)) guardButtons("#choices button", draw);
}

/** List for the host those whom they removed, each with a way back in. @type {(id: string, room: Room) => void} */
export function showKeptOut(id, { kept_out, screen, host }) {
  const names = screen.you === host ? [...new Set(kept_out)] : [];
  redraw($(id), names, () =>
    names.map((name) => {
      const readmit = button(t("readmit"), () => send({ type: "readmit", name }), "quiet");
      return element("li", {}, span("wide faint", t("wasRemoved", { player: name })), readmit);
    }),
  );
}

$("cancel").onclick = () => dialog.close();
