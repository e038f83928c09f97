// What the declarations must accept, and the mistakes that they must catch.

import type * as hc from "./huescues.js";

export const sent: hc.ClientAction[] = [
  { type: "guess", square: "F12", turn: 4 },
  { type: "answer", question: "wager", value: 2 },
  { type: "answer", question: "challenge" },
  // @ts-expect-error: a misspelt field
  { type: "guess", square: "F12", trun: 4 },
  // @ts-expect-error: a misspelt type
  { type: "gues", square: "F12" },
  // @ts-expect-error: a clue needs its text
  { type: "give_clue" },
  // @ts-expect-error: a field of another action
  { type: "skip_clue", text: "moss" },
];

// @ts-expect-error: only a client may leave out the player
export const action: hc.Action = { type: "leave" };

export function narrows(event: hc.GameEvent, step: hc.Step): void {
  // @ts-expect-error: not every event has a text
  event.text;
  if (event.type === "clue_given") event.text?.trim();
  // @ts-expect-error: the seat may not have heard the clue
  if (event.type === "clue_given") event.text.trim();
  // @ts-expect-error: the square may be hidden
  if (event.type === "guessed") event.square.trim();
  if (step.type === "award") step.points.toFixed();
}

export function reads(view: hc.View, compact: hc.CompactView): void {
  // @ts-expect-error: a misspelt field
  view.awaitng;
  // @ts-expect-error: there is no such phase
  view.phase === "lunch";
  // @ts-expect-error: only a full view has the settings
  compact.settings;
  for (const question of compact.questions) {
    if (question.type === "ask") question.options.length;
    // @ts-expect-error: an offer has no options
    else question.options;
  }
}

// Codes stay open, and yet the known ones are members of their own, which editors offer.
export const later: [hc.ErrorCode, hc.ViolationCode] = ["a-later-code", "a-plugins-code"];
export const known: Extract<hc.ErrorCode | hc.ViolationCode, "stale" | "color-name">[] = [
  "stale",
  "color-name",
];
// @ts-expect-error: a code is a string
export const code: hc.ErrorCode = 404;
