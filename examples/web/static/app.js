// Shows the screen that fits the room's latest snapshot.

import { connect } from "./connection.js";
import { $, say } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showGame } from "./play.js";

let errorTimer;

function showScreen(name) {
  if ($(name).hidden) scrollTo(0, 0);
  for (const id of ["home", "lobby", "game"]) $(id).hidden = id !== name;
}

function showRoom(room) {
  say("identity", room.you ? `Playing as ${room.you.name}` : "Watching");
  showScreen(room.game ? "game" : "lobby");
  (room.game ? showGame : showLobby)(room);
}

function showError({ code, message }) {
  if (code === "illegal-clue") {
    $("refusal").textContent = message;
    $("clue-text").select();
    return;
  }
  $("error").textContent = message;
  clearTimeout(errorTimer);
  if (code === "no-room" || code === "damaged-room") showScreen("home");
  else errorTimer = setTimeout(() => ($("error").textContent = ""), 6000);
}

if (location.pathname === "/") showScreen("home");
else connect(showRoom, showError);
