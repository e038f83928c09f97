"""Which of a table's bots moves next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Protocol

import huescues as hc


class Agent(Protocol):
    """Anything that can take a seat, such as `LexiconBot`. It need not inherit from this."""

    def choices(self, view: hc.View, /) -> Iterable[hc.Action]:
        """Give actions for the view's seat, best first."""


def next_move(state: hc.State, bots: Mapping[str, Agent]) -> hc.Action | None:
    """Give the action that one of some bots plays now, or `None` if none has a move or wants one.

    Offers come first, since an awaited seat's move may close them. Then the first awaited bot
    plays its first legal choice, or times out if it has none.

    Args:
        state: The game.
        bots: Anything with `choices(view)`, by seat. They are asked in this order.
    """
    mover = next((seat for seat in bots if seat in state.awaiting), None)
    for seat in bots:
        if seat != mover and (offers := _offers_to(state, seat)):
            best = next(iter(bots[seat].choices(view := hc.view(state, seat))), None)
            if getattr(best, "question", None) in offers and best in view.legal_actions:
                return best
    if mover is None:
        return None
    view = hc.view(state, mover)
    legal = (one for one in bots[mover].choices(view) if _is_legal(one, view, state))
    return next(legal, hc.TimeOut(mover, turn=state.turn))


def _offers_to(state: hc.State, seat: str) -> list[str]:
    questions = hc.view(state, seat).questions if hc.legal_actions(state, seat) else ()
    return [question.name for question in questions if isinstance(question, hc.steps.Offer)]


def _is_legal(action: hc.Action, view: hc.View, state: hc.State) -> bool:
    if action in view.legal_actions:
        return True
    try:
        hc.apply(state, action)
    except hc.IllegalActionError:
        return False
    return action.player == view.player
