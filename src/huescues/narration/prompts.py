"""The sentence for each phase: what a seat should do, whom it waits for, or how the game ended."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .._model.actions import Phase, SkipClue
from .._model.steps import Ask, Offer
from .._model.values import is_number
from .._model.view import View
from .._words.message import Message, joined
from .events import result
from .standings import sitting_out, why_over
from .values import few

_MOST_NUMBERS_LISTED = 5


def prompt(
    view: View, translate: Callable[[str], str], options: Callable[[Ask, View], Sequence[str]]
) -> Message:
    """Word the view's phase for its seat, and then the offers that are open to it."""
    if view.phase is Phase.OVER:
        return joined([why_over(view), result(view.winners, view)])
    player, sentences = view.player, []
    ask = next((question for question in view.questions if isinstance(question, Ask)), None)
    if player is None or player not in view.awaiting:
        if player in sitting_out(view):
            sentences.append(Message("{player}, you sit out this round.", player=player))
        sentences.append(_waiting(view.phase, view.awaiting))
    elif ask:
        sentences.append(_ask(ask, player, translate(ask.text), options(ask, view)))
    else:
        sentences.append(_move(view, player))
    if offers := tuple(translate(q.text) for q in view.questions if isinstance(q, Offer)):
        sentences.append(Message("Open to you: {offers}.", offers=offers))
    return joined(sentences)


def _move(view: View, player: str) -> Message:
    match view.phase:
        case Phase.CHOOSE:
            return _choose(view, player)
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE:
            return _give_clue(view, player)
        case Phase.FIRST_GUESS | Phase.SECOND_GUESS:
            placed = sum(marker.player == player for marker in view.markers)
            if len(view.clues) > 2 or placed >= len(view.clues):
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
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE:
            return Message("Waiting for {player} to give a clue.", player=players[0])
        case Phase.FIRST_GUESS | Phase.SECOND_GUESS:
            return Message(
                "Waiting for {players} to guess.",
                "Waiting for {players} to guess.",
                players=few(players),
                count=len(players),
            )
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
        limit = view.settings.max_words[1 if view.clues else 0]
        form = Message("one word", "up to {count} words", count=limit)
    values = {"player": player, "form": form}
    if SkipClue(player) not in view.legal_actions:
        if view.clues:
            return Message("{player}, give another clue ({form}).", **values)
        return Message("{player}, give your clue ({form}).", **values)
    if len(view.clues) == 1:
        return Message("{player}, give a second clue ({form}), or skip it.", **values)
    return Message("{player}, give a clue ({form}), or skip it.", **values)
