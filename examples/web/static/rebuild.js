// Rebuilds full views from compact ones. The TypeScript example and the manual use this file too.

/** @import { Board, CompactView, Square, View } from "huescues" */

/**
 * Return the full view, or `null` if a round was missed and the server must send a full one.
 * @type {(known: View, compact: CompactView) => View | null}
 */
export function rebuild(known, compact) {
  const { history_length, last_round, legal_squares, other_actions, ...rest } = compact;
  if (history_length > known.history.length + 1) return null;
  const history = last_round ? [...known.history.slice(0, history_length - 1), last_round] : [];

  /** @type {View["legal_actions"]} */
  const legal_actions = [];
  if (legal_squares && rest.player !== null) {
    const { action: type, among, taken } = legal_squares;
    for (const square of among ?? squaresOf(known.settings.board)) {
      if (!taken.includes(square)) legal_actions.push({ type, player: rest.player, square });
    }
  }
  legal_actions.push(...other_actions);
  return { ...rest, legal_actions, history, settings: known.settings, variants: known.variants };
}

/** @type {(board: Board) => Square[]} */
function squaresOf(board) {
  return board.flatMap((colors, row) =>
    colors.map((_, column) => `${String.fromCharCode(65 + row)}${column + 1}`),
  );
}
