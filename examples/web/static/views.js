// Turns a snapshot with a compact view into one with a full view, from what the page already has.

/** @import { Game, Room, Snapshot } from "./types.js" */

import { rebuild } from "./rebuild.js";

/** @type {Game | null} */
let known = null;

/**
 * The result is null if a round was missed, and the server must send a full view.
 * @type {(snapshot: Snapshot) => Room | null}
 */
export function expand({ game, ...room }) {
  if (game && "compact_view" in game) {
    const { compact_view: compact, ...rest } = game;
    const view = known && rebuild(known.view, compact);
    if (!known || !view) return null;
    game = { ...rest, colors: known.colors, view };
  }
  known = game;
  return { ...room, game };
}
