// Tells a visitor where they stand if they are not simply playing, and shows what they can do about it.

/** @import { GameRoom } from "./types.js" */

import { askAbout, seatOf, showKeptOut, stays } from "./absence.js";
import { send } from "./connection.js";
import { $, control, onSubmit, say } from "./dom.js";
import { listOf, t } from "./words.js";

/** @param {GameRoom} room */
function situation(room) {
  const { view, you, reveal, held, task, can_join } = room.screen;
  if (room.removed) return t("removed", { player: room.host });
  if (room.in_lobby?.length) return t("inLobby", { players: listOf(room.in_lobby) });
  if (view.phase === "over") return !you && t("lateOver");
  if (you && view.present.includes(you)) {
    if (seatOf(room, you)?.bot && stays(room, you)) return t("botPlaysForYou");
    // A reveal takes the place of the task, which says whom or what the game waits for.
    return Boolean(reveal) && (held || !view.awaiting.includes(you)) && task;
  }
  if (view.settings.drop_in && view.tied.length) return t("lateTie");
  if (you) return t("out");
  return t(can_join ? "lateWithSeat" : view.settings.drop_in ? "lateFull" : "late");
}

/** @type {(room: GameRoom, isMyTurn: boolean) => void} */
export function showSeat(room, isMyTurn) {
  const { view, seats, reveal, held, can_join } = room.screen;
  const [you, own] = [room.screen.you ?? "", seatOf(room, room.screen.you)];
  const [isHost, isOver] = [you === room.host, view.phase === "over"];
  const mayReturn = view.left.includes(you) && view.settings.drop_in && !view.tied.length;
  say("apart", situation(room));
  $("late-join").hidden = !can_join || Boolean(own) || room.removed;
  $("come-back").hidden = isOver || !(mayReturn || own?.leaving);
  $("take-back").hidden = !(stays(room, you) && own?.bot);
  $("resume").hidden = !(held && isHost);
  $("leave").hidden = !stays(room, you);
  $("leave").onclick = () => askAbout(you);
  showKeptOut("kept-out-of-game", room);

  const absent = seats.find(({ name, bot }) => !bot && !room.online.includes(name) && view.awaiting.includes(name));
  $("absent").hidden = !(absent && isHost && !reveal && !isMyTurn);
  if (!absent) return;
  say("absent", t("goOnWithout", { player: absent.name }));
  $("absent").onclick = () => askAbout(absent.name);
}

$("come-back").onclick = () => send({ type: "join" });
$("take-back").onclick = () => send({ type: "take_back" });
$("resume").onclick = () => send({ type: "resume" });
onSubmit("late-join", () => send({ type: "join", name: control("late-name").value }));
// The game may start or end while a name is being typed.
$("name").oninput = () => (control("late-name").value = control("name").value);
$("late-name").oninput = () => (control("name").value = control("late-name").value);
