// The lobby: the seats, the link, the ready-made games and the start.

/** @import { ShownSeat } from "huescues" */
/** @import { Preset } from "./presets.js" */
/** @import { LobbyRoom } from "./types.js" */

import { showKeptOut } from "./absence.js";
import { copyOnClick } from "./clipboard.js";
import { send } from "./connection.js";
import { $, button, control, element, list, onSubmit, redraw, say, span } from "./dom.js";
import { mark, seatingOf } from "./marks.js";
import { recall, remember } from "./memory.js";
import { catalog, optionsSaved, savePreset, showOptions } from "./options.js";
import { PRESETS } from "./presets.js";
import { showLastGame, stillReading } from "./result.js";
import { showRulebook } from "./rulebook.js";
import { isKey, t } from "./words.js";

const BOT_NAMES = ["Dot", "Hex", "Ink", "Jet", "Lux", "Nib", "Pixel", "Quill", "Tint", "Wash"];

/** @type {LobbyRoom} */
let room;

const names = () => room.screen.seats.map((seat) => seat.name);
const isHost = () => room.host !== null && room.screen.you === room.host;

/** @type {(latest: LobbyRoom, isNew: boolean) => void} */
export function showLobby(latest, isNew) {
  const moved = isNew || latest.screen.you !== room.screen.you;
  room = latest;
  const { you, seats, can_join, notices } = room.screen;
  const { problem, needs_players, warnings, options } = room.lobby;
  $("join").hidden = you !== null || room.removed || !can_join;
  $("hosting").hidden = !isHost();
  $("start").ariaDisabled = String(problem !== null);
  control("add-bot").disabled = !can_join;
  control("shuffle").disabled = seats.length < 2;
  say("unseated", room.removed ? t("removed", { player: room.host }) : !you && !can_join && t("lateFull"));
  const ready = isHost() ? t("readyToStart") : t("waitingForHost", { player: room.host });
  const advice = problem && isHost() && needs_players ? `${problem} ${t("addPlayers")}` : problem;
  say("problem", room.host ? (advice ?? ready) : t("firstIsHost"));
  $("problem").classList.toggle("warning", Boolean(room.host && problem));
  if (isHost() && advice) $("options").dataset.problem = advice;
  else delete $("options").dataset.problem;
  list("warnings", warnings);
  if (isNew || notices.length) say("lobby-notices", notices.slice(-2).join(" "));
  const inList = $("seats").contains(document.activeElement);
  const facts = [seats, you, room.host, room.online, stillReading(room)];
  redraw($("seats"), facts, () => seats.map(seatRow));
  showKeptOut("kept-out", room);
  showLastGame(room.lobby);
  showRulebook("lobby-rules", room.rulebook);
  namePresets();
  showOptions(options, isHost());
  if (moved || (inList && !$("seats").contains(document.activeElement))) focusNextStep();
}

function focusNextStep() {
  if (!$("join").hidden) $("name").focus();
  else if (room.lobby.last_game) $("last-result").focus(); // A second Enter must not start the next game.
  else if (isHost() && !room.lobby.problem) $("start").focus();
  else $("copy").focus({ preventScroll: true });
}

/** @param {ShownSeat} seat */
function seatRow({ name, bot }) {
  const mine = name === room.screen.you;
  const tags = [name === room.host && t("host"), bot ? t("bot") : !room.online.includes(name) && t("away")];
  tags.push(stillReading(room).includes(name) && t("reading"));
  const remove = button(t(mine ? "standUp" : "remove"), () => send({ type: "remove", name }), "quiet");
  if (!mine) remove.ariaLabel = t("removePlayer", { player: name });
  const who = span("wide", element("bdi", {}, name), span("faint", tags.filter(Boolean).join(" · ")));
  return element("li", {}, mark(name, seatingOf(room)), who, (mine || isHost()) && remove);
}

/** The bots that came with a ready-made game, and go with it. @returns {string[]} */
const presetBots = () => JSON.parse(recall("preset-bots") ?? "[]");

/** @param {boolean} isForPreset */
function addBot(isForPreset) {
  const name = BOT_NAMES.find((each) => !names().includes(each)) ?? t("botName", { number: names().length + 1 });
  const others = presetBots().filter((each) => each !== name);
  remember("preset-bots", JSON.stringify(isForPreset ? [...others, name] : others));
  return send({ type: "add_bot", name });
}

/** @param {Preset} preset */
async function pickPreset(preset) {
  let going = await savePreset(preset);
  $("replaced").scrollIntoView({ block: "nearest" });
  while (going && names().length < (preset.seats ?? 0)) going = Boolean(await addBot(true));
  if (!going || preset.seats) return;
  for (const { name, bot } of room.screen.seats) {
    if (bot && presetBots().includes(name)) send({ type: "remove", name });
  }
}

/** @param {Preset} preset */
function presetButton(preset) {
  return Object.assign(button("", () => pickPreset(preset)), { id: `preset-${preset.name}` });
}

function namePresets() {
  for (const { name } of PRESETS) {
    const [rule, summary] = [catalog.find((each) => each.name === name), `${name}Summary`];
    const words = isKey(name) && isKey(summary) ? [t(name), t(summary)] : [rule?.title ?? name, rule?.summary];
    redraw($(`preset-${name}`), words, () => [span("", words[0]), span("faint", words[1])]);
  }
}

control("link").value = location.origin + location.pathname;
$("presets").append(...PRESETS.map(presetButton));
$("add-bot").onclick = () => addBot(false);
$("shuffle").onclick = () => send({ type: "shuffle" });
addEventListener("catalog", namePresets);
copyOnClick("copy", "link");
$("start").onclick = async () => (await optionsSaved()) && send({ type: "start" });
onSubmit("join", () => send({ type: "join", name: control("name").value }));
