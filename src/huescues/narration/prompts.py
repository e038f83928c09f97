"""The sentence for each phase: what a seat should do, whom it waits for, or how the game ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from .._model.actions import Phase, SkipClue
from .._model.steps import Ask, Offer
from .._model.values import is_number
from .._model.view import View
from .._words.message import Message
from .standings import sitting_out
from .values import few

_MOST_NUMBERS_LISTED = 5


class Words(Protocol):
    """What a prompt needs of the narrator."""

    def text(self, text: str) -> str:
        """Translate a text."""

    def options(self, question: Ask, view: View) -> Sequence[str]:
        """Label a question's options."""

    def tell(self, subject: Ask | Offer, view: View) -> str | None:
        """Say what is at stake."""


def prompt(view: View, words: Words) -> Iterator[str]:
    """Word the view's phase for its seat, and then the offers that are open to it."""
    player = view.player
    ask = next((question for question in view.questions if isinstance(question, Ask)), None)
    if player is None or player not in view.awaiting:
        if player in sitting_out(view):
            yield words.text(Message("{player}, you sit out this round.", player=player))
        yield words.text(_waiting(view.phase, view.awaiting))
    elif view.phase is Phase.PAUSE:
        yield words.text(Message("{player}, are you ready for the next round?", player=player))
    elif ask:
        yield words.tell(ask, view) or ""
        yield words.text(_ask(ask, player, words.text(ask.text), words.options(ask, view)))
    else:
        if view.phase in (Phase.FIRST_CLUE, Phase.SECOND_CLUE) and view.target is None:
            yield words.text(Message("You have not seen the target, so you have to bluff."))
        yield words.text(_move(view, player))
    for offer in view.questions:
        if isinstance(offer, Offer):
            yield words.text(Message("Open to you: {offers}.", offers=words.text(offer.text)))
            yield words.tell(offer, view) or ""


def _move(view: View, player: str) -> Message:
    match view.phase:
        case Phase.CHOOSE:
            return _choose(view, player)
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE:
            return _give_clue(view, player)
        case Phase.FIRST_GUESS | Phase.SECOND_GUESS:
            placed = sum(marker.player == player for marker in view.markers)
            turns = max(Counter(clue.player for clue in view.given).values(), default=0)
            if turns > 2 or placed >= turns:
                return Message("{player}, make another guess.", player=player)
            if view.phase is Phase.FIRST_GUESS:
                return Message("{player}, make your first guess.", player=player)
            return Message("{player}, make your second guess.", player=player)
    return Message("{player}, it is your turn.", player=player)


def _ask(ask: Ask, player: str, question: str, labels: Sequence[str]) -> Message:
    options: object = tuple(labels)
    numbers = [int(option) for option in ask.options if is_number(option)]
    if len(numbers) == len(labels) > _MOST_NUMBERS_LISTED:
        first, last = min(numbers), max(numbers)
        if last - first + 1 == len(set(numbers)):
            options = Message("{first} to {last}", first=first, last=last)
    values = {"player": player, "question": question, "options": options}
    if ask.secret:
        return Message("{player}, answer in secret: {question} ({options})", **values)
    return Message("{player}, answer: {question} ({options})", **values)


def _waiting(phase: Phase, players: tuple[str, ...]) -> Message:
    match phase:
        case Phase.CHOOSE:
            return Message("Waiting for {player} to choose a target.", player=players[0])
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE if len(players) > 1:
            return Message("Waiting for clues from {players}.", players=few(players))
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE:
            return Message("Waiting for {player} to give a clue.", player=players[0])
        case Phase.FIRST_GUESS | Phase.SECOND_GUESS:
            return Message(
                "Waiting for {players} to guess.",
                "Waiting for {players} to guess.",
                players=few(players),
                count=len(players),
            )
        case Phase.PAUSE:
            return Message("The next round waits for {players}.", players=few(players))
    return Message("Waiting for an answer from {players}.", players=few(players))


def _choose(view: View, player: str) -> Message:
    count = len(view.card or ())
    if view.settings.free_pick:
        return Message(
            "{player}, choose 1, or any square.",
            "{player}, choose 1 to {count}, or any square.",
            player=player,
            count=count,
        )
    return Message(
        "{player}, choose 1.", "{player}, choose 1 to {count}.", player=player, count=count
    )


def _give_clue(view: View, player: str) -> Message:
    if "empty" in view.settings.waived:
        form = Message("say it aloud")
    else:
        limit = view.settings.max_words[view.phase is Phase.SECOND_CLUE]
        form = Message("one word", "up to {count} words", count=limit)
    values = {"player": player, "form": form}
    own = sum(clue.player == player for clue in view.given)
    if SkipClue(player) not in view.legal_actions:
        if own:
            return Message("{player}, give another clue ({form}).", **values)
        return Message("{player}, give your clue ({form}).", **values)
    if own == 1:
        return Message("{player}, give a second clue ({form}), or skip it.", **values)
    return Message("{player}, give a clue ({form}), or skip it.", **values)
