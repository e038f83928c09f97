"""Common ways to rearrange a bot's choices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import huescues as hc

SOME_IDEA = 0.25
"""Above this confidence a bot knows the clue or its card, though it may still miss as people do."""


def is_open(name: str, view: hc.View) -> bool:
    """Whether the seat has a question or an offer of this name."""
    return any(question.name == name for question in view.questions)


def answering(
    name: str, value: bool | None, view: hc.View, choices: Iterable[hc.Action]
) -> Iterator[hc.Action]:
    """Put an answer in the place of the bot's own. `None` lets an offer pass."""
    if value is not None and view.player is not None:
        yield hc.Answer(view.player, name, value)
    yield from (one for one in choices if not (isinstance(one, hc.Answer) and one.question == name))


def may_stop(view: hc.View) -> bool:
    """Whether the seat is the giver, and can have the round scored instead of giving a clue."""
    is_alone = all(clue.player == view.giver for clue in view.given)
    return bool(view.clues) and is_alone and hc.SkipClue(view.giver) in view.legal_actions


def without_stopping(choices: Iterable[hc.Action]) -> Iterator[hc.Action]:
    """Have a giver give another clue."""
    return (choice for choice in choices if not isinstance(choice, hc.SkipClue))
