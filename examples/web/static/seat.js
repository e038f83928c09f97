// Tells a visitor where they stand if they are not simply playing, and shows what they can do about it.

/** @import { GameRoom } from "./types.js" */

import { askAbout, showKeptOut, stays } from "./absence.js";
import { send } from "./connection.js";
import { $, control, onSubmit, say } from "./dom.js";
import { listOf, t } from "./words.js";

/** @param {GameRoom} room */
function situation(room) {
  const { view, handed_over, leaving, reveal, held, prompt } = room.game;
  const you = view.player ?? "";
  if (room.removed) return t("removed");
  if (room.in_lobby?.length) return t("inLobby", { players: listOf(room.in_lobby) });
  if (view.phase === "over") return !room.you && t("lateOver");
  if (view.present.includes(you)) {
    if (handed_over.includes(you) && !leaving.includes(you)) return t("botPlaysForYou");
    // A reveal takes the place of the prompt, which says whom or what the game waits for.
    return Boolean(reveal) && (held || !view.awaiting.includes(you)) && prompt;
  }
  if (view.settings.drop_in && view.tied.length) return t("lateTie");
  if (room.you) return t("out");
  return t(room.can_join ? "lateWithSeat" : view.settings.drop_in ? "lateFull" : "late");
}

/** @type {(room: GameRoom, isMyTurn: boolean) => void} */
export function showSeat(room, isMyTurn) {
  const { view, reveal, handed_over, leaving, held } = room.game;
  const you = view.player ?? "";
  const [isHost, isOver] = [you === room.host, view.phase === "over"];
  const mayReturn = view.left.includes(you) && view.settings.drop_in && !view.tied.length;
  say("apart", situation(room));
  $("drop-in").hidden = !room.can_join || Boolean(room.you) || room.removed;
  $("come-back").hidden = isOver || !(mayReturn || leaving.includes(you));
  $("take-back").hidden = !(stays(room, you) && handed_over.includes(you));
  $("resume").hidden = !(held && isHost);
  $("leave").hidden = !stays(room, you);
  $("leave").onclick = () => askAbout(you);
  showKeptOut("kept-out-of-game", room);

  const absent = room.seats.find(
    ({ name, bot, online }) =>
      !bot && !online && view.awaiting.includes(name) && !handed_over.includes(name),
  );
  $("absent").hidden = !(absent && isHost && !reveal && !isMyTurn);
  if (!absent) return;
  say("absent", t("goOnWithout", { player: absent.name }));
  $("absent").onclick = () => askAbout(absent.name);
}

$("come-back").onclick = () => send({ type: "join" });
$("take-back").onclick = () => send({ type: "take_back" });
$("resume").onclick = () => send({ type: "resume" });
onSubmit("drop-in", () => send({ type: "join", name: control("late-name").value }));
// The game may start or end while a name is being typed.
$("name").oninput = () => (control("late-name").value = control("name").value);
$("late-name").oninput = () => (control("name").value = control("late-name").value);
