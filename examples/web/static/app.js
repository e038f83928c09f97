// Shows the screen that fits the address and the room's latest snapshot.

/** @import { GameError } from "huescues" */
/** @import { GameRoom, Room } from "./types.js" */

import { connect, reconnect, send } from "./connection.js";
import { $, control, onSubmit, say, toast } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showRefusedClue } from "./moves.js";
import { loadCatalog } from "./options.js";
import { showGame } from "./play.js";
import { ignoreRepeats } from "./repeats.js";
import { stillReading } from "./result.js";
import { showScoring } from "./scoring.js";
import { LANGUAGES, fillPage, language, nameOfLanguage, setLanguage, t } from "./words.js";

const SHUT_OUT = ["no-room", "damaged-room", "room-full"];

/** @type {Room} */
let room;
/**
 * The end of a game, until the visitor leaves it: another's "Play again" must not take it away.
 * @type {GameRoom | null}
 */
let finalScores = null;

/** Return whether the screen is new. @param {string} name */
function showScreen(name) {
  if (!$(name).hidden) return false;
  for (const id of ["home", "lobby", "game"]) $(id).hidden = id !== name;
  document.title = t("title");
  scrollTo(0, 0);
  return true;
}

/** @param {Room} latest */
function showRoom(latest) {
  room = latest;
  say("identity", room.you ? t("playingAs", { player: room.you.name }) : t("watching"));
  $("unsaved").hidden = !room.unsaved;
  const focused = document.activeElement;
  if (room.game) {
    const playing = /** @type {GameRoom} */ (room);
    finalScores = room.game.view.phase === "over" ? playing : null;
    showGame(playing, focused, showScreen("game"));
  } else if (finalScores) {
    const here = room.seats.filter((seat) => seat.online).map((seat) => seat.name);
    const in_lobby = here.filter((name) => !stillReading(room).includes(name));
    showGame({ ...finalScores, in_lobby }, focused, false);
  } else {
    showLobby(room, showScreen("lobby"));
    if (stillReading(room).includes(room.you?.name ?? "")) send({ type: "again" });
  }
}

/** @param {string | null} problem */
function showHome(problem) {
  showScreen("home");
  say("home-problem", problem);
  showScoring("home-scoring");
}

/** @param {GameError} refusal */
function showRefusal({ code, message }) {
  if (code === "illegal-clue") showRefusedClue(message);
  else if (SHUT_OUT.includes(code)) showHome(message);
  else toast(message);
}

async function openRoom() {
  try {
    const response = await fetch(`/rooms?language=${language}`, { method: "POST" });
    if (response.ok) location.assign(response.url);
    else showHome((await response.json()).message);
  } catch {
    showHome(t("noServer"));
  }
}

async function playAgain() {
  if (room.game && !(await send({ type: "again" }))) return;
  finalScores = null;
  showRoom(room);
}

const inRoom = /^\/rooms\/[^/]+$/.test(location.pathname);

function showPage() {
  fillPage();
  document.title = t("title");
  if (inRoom) loadCatalog();
  else showHome(location.pathname === "/" ? null : t("noPage"));
}

for (const code of LANGUAGES) {
  const option = new Option(nameOfLanguage(code, code), code, false, code === language);
  $("language").append(Object.assign(option, { lang: code }));
}
$("language").onchange = () => {
  setLanguage(control("language").value);
  showPage();
  if (inRoom) reconnect(); // The server words the game in the language of the socket's address.
};
$("again").onclick = playAgain;
onSubmit("home", openRoom);
ignoreRepeats();
showPage();
if (inRoom) connect({ room: showRoom, refusal: showRefusal });
