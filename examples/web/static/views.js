// Turns a snapshot with a compact view into one with a full view, from what the page already has.

/** @import { CompactView, View } from "huescues" */
/** @import { Game, Room, Snapshot } from "./types.js" */

/** @type {Game | null} */
let known = null;

/**
 * The result is null if a round was missed, and the server must send a full view.
 * @type {(snapshot: Snapshot) => Room | null}
 */
export function expand({ game, ...room }) {
  if (game && "compact_view" in game) {
    const { compact_view: compact, ...rest } = game;
    if (!known || compact.history_length > known.view.history.length + 1) return null;
    game = { ...rest, colors: known.colors, view: fullView(known, compact) };
  }
  known = game;
  return { ...room, game };
}

/** @type {(known: Game, compact: CompactView) => View} */
function fullView({ view, colors }, compact) {
  const { history_length, last_round, legal_squares: legal, other_actions, ...rest } = compact;
  const player = rest.player ?? "";
  const onSquares = legal
    ? (legal.among ?? Object.keys(colors))
        .filter((square) => !legal.taken.includes(square))
        .map((square) => ({ type: legal.action, player, square }))
    : [];
  const history = last_round ? [...view.history.slice(0, history_length - 1), last_round] : [];
  // Nothing else is taken from the old view: a field that the new one leaves out is gone.
  const { settings, variants } = view;
  return { ...rest, settings, variants, history, legal_actions: [...onSquares, ...other_actions] };
}
