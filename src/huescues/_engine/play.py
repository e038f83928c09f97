"""Starting a game, playing an action, and trying out a clue."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._model.actions import Action
from .._model.board import Board, Square
from .._model.state import State, require_state
from ..errors import Violation
from .flow import advance, begin
from .legality import clue_violations, require_legal, require_seat, require_text
from .setup import make_setup, rulings_of


def new_game(
    players: Sequence[str],
    *,
    seed: int | str | None = None,
    first: str | None = None,
    variants: Iterable[object] = (),
    deck: Iterable[Sequence[Square | str]] | None = None,
    board: Board | None = None,
) -> State:
    """Set up a game and deal the first card.

    Args:
        players: Distinct names of 1 to 64 characters, in clockwise order.
        seed: Deals the same cards on every Python and in every release; `7` is the same as `"7"`.
            Whoever guesses it knows every card, so leave it out of real games: `None` takes 128
            random bits.
        first: The first giver; by default the first seat.
        variants: House rules, each an instance, a string like `"race:points=30"`, a mapping
            with `name` and `options`, or a class with the text of its options, like
            `(Race, "points=30")`.
        deck: Your own cards, each a sequence of squares, dealt in this order and then again from
            the top.
        board: Your own colors, as from `Board.load`.

    Raises:
        SetupError: If no game can be played with these arguments.
        PluginError: If a variant is faulty.
    """
    setup = make_setup(players, seed, first, variants, deck, board)
    return begin(setup, rulings_of(setup))


def apply(state: State, action: Action) -> State:
    """Play an action and return the next state. The given state stays as it is.

    Drawing a card, scoring and starting the next round happen by themselves.

    Raises:
        IllegalActionError: If the action is not allowed now.
        PluginError: If a variant is faulty or not available.
    """
    require_state(state)
    rulings = rulings_of(state._setup)
    require_legal(state, action, rulings)
    return advance(state, action, rulings)


def check_clue(state: State, text: str, player: str | None = None) -> tuple[Violation, ...]:
    """Judge a text as a player's next clue, by default the giver's, without playing it.

    Offer this to that player alone: a verdict may depend on what they have seen and heard.

    Returns:
        The reasons to refuse it; none if it is allowed.
    """
    require_state(state)
    require_text(text)
    if player is not None:
        require_seat(state, player)
    return clue_violations(
        state, text, state.giver if player is None else player, rulings_of(state._setup)
    )
