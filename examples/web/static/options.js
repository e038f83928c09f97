// The game that the host picks. The form shows what the room holds, unless a change is on its way.

/** @import { Options, VariantInfo } from "./types.js" */

import { send } from "./connection.js";
import { $, control, onSubmit, redraw, say } from "./dom.js";
import { ruleField, ruleList, same } from "./fields.js";
import { PRESETS } from "./presets.js";
import { t } from "./words.js";

const RETRY_MILLISECONDS = 2000;
const PACES = { turn_seconds: [0, 20, 45, 90], reveal_seconds: [5, 15, 60] };

/** @type {VariantInfo[]} */
export let catalog = [];
/** @type {ReturnType<typeof ruleField>[]} */
let rules = [];
/** What the room holds. @type {Options | undefined} */
let held;
/** The latest change that is not yet sent. @type {Options | null} */
let unsent = null;
/** @type {Promise<boolean> | null} */
let saving = null;

export async function loadCatalog() {
  try {
    catalog = await (await fetch("/variants")).json();
    rules = catalog.map(ruleField);
    $("variants").append(...rules.map((rule) => rule.node));
    drawOptions();
  } catch {
    setTimeout(loadCatalog, RETRY_MILLISECONDS);
  }
  say("catalog-problem", !catalog.length && t("noCatalog"));
}

/** Whether the room took every change so far, once it has answered. */
export const optionsSaved = async () => saving ?? true;

/** Send one change at a time, and skip those that a later one replaces. @param {Options} options */
export function saveOptions(options) {
  unsent = options;
  return (saving ??= sendChanges());
}

async function sendChanges() {
  let saved = true;
  while (unsent) {
    const message = { type: "configure", ...unsent };
    unsent = null;
    saved = Boolean(await send(message));
  }
  saving = null;
  drawOptions();
  return saved;
}

/** @type {(options: Options, hosting: boolean) => void} */
export function showOptions(options, hosting) {
  held = options;
  $("picking").hidden = $("all-rules").hidden = !hosting;
  control("pace").disabled = !hosting;
  drawOptions();
}

function drawOptions() {
  if (!held || saving) return;
  const { variants } = held;
  for (const key of /** @type {const} */ (["turn_seconds", "reveal_seconds"])) {
    const choices = [...new Set([...PACES[key], held[key]])];
    redraw($(key), choices, () =>
      choices.map((count) => new Option(t(count ? "seconds" : "none", { count }), String(count))),
    );
    control(key).value = String(held[key]);
  }
  for (const rule of rules) rule.write(variants.find(({ name }) => name === rule.name));
  for (const { name, options } of PRESETS) {
    $(`preset-${name}`).ariaPressed = String(same(options.variants, variants));
  }
  redraw($("chosen"), [variants, catalog.length], () => ruleList(variants, catalog));
}

function saveForm() {
  saveOptions({
    variants: catalog.length ? rules.flatMap((rule) => rule.read()) : (held?.variants ?? []),
    turn_seconds: Number(control("turn_seconds").value),
    reveal_seconds: Number(control("reveal_seconds").value),
  });
}

$("options").oninput = saveForm;
onSubmit("options", saveForm);
