// The lobby: seats, and a form for house rules built from the library's list of them.

import { send } from "./connection.js";
import { $, element, markOf, onSubmit, presence, redraw, say, span } from "./dom.js";

const BOT_NAMES = ["Dot", "Hex", "Ink", "Jet", "Lux", "Nib", "Pixel", "Quill", "Tint", "Wash"];
const catalog = await (await fetch("/variants")).json();
const rules = catalog.map(ruleField);
let room;

/** An input for one option. What it cannot read goes as typed, for the library to refuse. */
function optionField({ name, type, choices, required, default: preset }) {
  const scalar = (text) => (/int|any/.test(type) && /^-?\d{1,15}$/.test(text) ? +text : text);
  let input, read, write;
  if (choices.length) {
    const values = type.endsWith("None") ? [...choices, null] : choices;
    input = element("select", {}, ...values.map((value) => new Option(String(value ?? "none"))));
    read = () => values[input.selectedIndex];
    write = (value) => (input.selectedIndex = values.indexOf(value));
  } else if (type.startsWith("bool")) {
    input = element("input", { type: "checkbox" });
    read = () => input.checked;
    write = (value) => (input.checked = value);
  } else {
    const list = type.startsWith("tuple");
    const placeholder = list ? "one, two, …" : required ? "required" : String(preset ?? "auto");
    const inputMode = type.startsWith("int") ? "numeric" : "text";
    input = element("input", { placeholder, inputMode, className: list ? "long" : "" });
    read = () => {
      const text = input.value.trim();
      if (!text) return undefined;
      return list ? text.split(/\s*,\s*/).filter(Boolean).map(scalar) : scalar(text);
    };
    write = (value) => (input.value = [value ?? []].flat().join(", "));
  }
  const node = element("label", {}, name.replaceAll("_", " "), input);
  return { name, node, read, write: (value) => write(value === undefined ? preset : value) };
}

function ruleField({ name, summary, options }) {
  const box = element("input", { type: "checkbox", name });
  const fields = options.map(optionField);
  const title = element("label", {}, box, element("b", {}, name), span("faint", summary));
  const inputs = element("div", { className: "inputs" }, ...fields.map((field) => field.node));
  return { name, box, fields, node: element("div", { className: "rule" }, title, inputs) };
}

function sendOptions() {
  const chosen = rules.filter((rule) => rule.box.checked);
  send({
    type: "configure",
    variants: chosen.map(({ name, fields }) => ({
      name,
      options: Object.fromEntries(fields.map((field) => [field.name, field.read()])),
    })),
    turn_seconds: +$("turn-seconds").value,
    reveal_seconds: +$("reveal-seconds").value,
  });
}

function showOptions({ variants, turn_seconds, reveal_seconds }) {
  $("turn-seconds").value = turn_seconds;
  $("reveal-seconds").value = reveal_seconds;
  for (const { name, box, fields } of rules) {
    const spec = variants.find((variant) => variant.name === name);
    box.checked = Boolean(spec);
    for (const field of fields) field.write(spec?.options[field.name]);
  }
}

function seatRow(seat, hosting) {
  const { name } = seat;
  const mine = name === room.you?.name;
  const tags = [name === room.host && "host", presence(seat)].filter(Boolean).join(" · ");
  const label = mine ? "Stand up" : "Remove";
  const remove = element("button", { className: "quiet", ariaLabel: `${label}: ${name}` }, label);
  remove.onclick = () => send({ type: "remove", name });
  const mark = span("mark", markOf(name, room.seats.map((each) => each.name)));
  const who = span("wide", element("bdi", {}, name), span("faint", tags));
  return element("li", {}, mark, who, (mine || hosting) && remove);
}

export function showLobby(latest) {
  const first = !room;
  room = latest;
  const hosting = room.you !== null && room.you.name === room.host;
  $("join").hidden = room.you !== null;
  $("hosting").hidden = !hosting;
  $("start").disabled = room.problem !== null;
  $("pace").disabled = $("variants").disabled = !hosting;
  $("no-rules").hidden = hosting || room.options.variants.length > 0;
  const ready = hosting ? "Ready when you are." : `Waiting for ${room.host ?? "a host"} to start.`;
  say("problem", room.seats.length ? (room.problem ?? ready) : "The first to sit is the host.");
  $("problem").classList.toggle("warning", room.problem !== null && room.seats.length > 0);
  redraw($("seats"), [room.seats, room.you], () => room.seats.map((s) => seatRow(s, hosting)));
  // An echo of an earlier change must not overwrite what the host is typing.
  if (!hosting || !$("options").contains(document.activeElement)) showOptions(room.options);
  if (first && !room.you) $("name").focus();
}

$("variants").append(...rules.map((rule) => rule.node));
$("link").value = location.origin + location.pathname;
$("options").onchange = sendOptions;
$("start").onclick = () => send({ type: "start" });
$("add-bot").onclick = () => {
  const free = BOT_NAMES.find((name) => room.seats.every((seat) => seat.name !== name));
  send({ type: "add_bot", name: free ?? `Bot ${room.seats.length + 1}` });
};
$("copy").onclick = async () => {
  $("link").select();
  if (!navigator.clipboard) return; // Browsers withhold it over plain HTTP.
  await navigator.clipboard.writeText($("link").value);
  say("copy", "Copied");
};
onSubmit("options", sendOptions);
onSubmit("join", () => send({ type: "join", name: $("name").value }));
