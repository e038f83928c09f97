"""The sentence for each phase: what a seat should do, whom it waits for, or how the game ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from .._engine.speaking import rules_of
from .._model.actions import Guess, Phase, SkipClue
from .._model.board import Square
from .._model.steps import Ask, Offer
from .._model.values import Option
from .._model.view import View
from .._plugins.hookspecs import huescues_plan_round
from .._words.message import Message
from .standings import sitting_out
from .values import MOST_SQUARES, described, few

_MOST_NUMBERS_LISTED = 5


def before_a_move(view: View) -> Iterator[Message]:
    """Say whom a seat waits for, or what it should do if that is not to answer a question."""
    player = view.player
    if player is None or player not in view.awaiting:
        if player in view.left:
            yield Message("{player}, you have left the game.", player=player)
        elif player in sitting_out(view):
            yield Message("{player}, you sit out this round.", player=player)
            if view.rounds_left == 0 and not view.tied:
                yield Message("It is the last round.")
        yield _waiting(view.phase, view.awaiting)
    elif view.phase is Phase.PAUSE:
        yield Message("{player}, are you ready for the next round?", player=player)
    elif view.phase is not Phase.ANSWER:
        yield _move(view, player)
        if view.phase in (Phase.FIRST_GUESS, Phase.SECOND_GUESS) and view.variants:
            yield from _allowed_squares(view)


def _allowed_squares(view: View) -> Iterator[Message]:
    """Say so if a pass does not take every free square."""
    board = view.settings.board
    taken = 0 if view.settings.shared_squares else len(view.markers)
    count = len(view.legal_actions) - sum(len(question.options) for question in view.questions)
    if count + taken >= len(board):
        return
    if count > MOST_SQUARES:
        yield Message("Only {count} of the squares can be guessed.", count=count)
    else:
        free = (action.square for action in view.legal_actions if isinstance(action, Guess))
        squares = tuple(described(square, board) for square in free)
        yield Message("You can guess: {squares}.", squares=squares)


def _move(view: View, player: str) -> Message:
    if view.phase is Phase.CHOOSE:
        return _choose(view, player)
    if view.phase in (Phase.FIRST_CLUE, Phase.SECOND_CLUE):
        return _give_clue(view, player)
    placed = sum(marker.player == player for marker in view.markers)
    turns = max(Counter(clue.player for clue in view.given).values(), default=0)
    if placed >= max(turns, 1) or turns > 2:
        return Message("{player}, make another guess.", player=player)
    is_planned = huescues_plan_round in rules_of(view).hooks.guards
    if not turns or (is_planned and view.phase is Phase.FIRST_GUESS):
        return Message("{player}, make your guess.", player=player)  # It may be the only one.
    if view.phase is Phase.FIRST_GUESS:
        return Message("{player}, make your first guess.", player=player)
    return Message("{player}, make your second guess.", player=player)


def asking(ask: Ask, player: str | None, question: str) -> Message:
    """Put a question."""
    if ask.secret:
        return Message("{player}, answer in secret: {question}", player=player, question=question)
    return Message("{player}, answer: {question}", player=player, question=question)


def listed(question: Ask | Offer) -> tuple[Option, ...]:
    """Give the options that a prompt lists and that have buttons: all, unless many are squares."""
    others = tuple(option for option in question.options if not isinstance(option, Square))
    return others if len(question.options) - len(others) > MOST_SQUARES else question.options


def choices(ask: Ask, labels: Sequence[str]) -> Message:
    """Give the `listed` options by their labels, or a run of numbers by its ends."""
    options: object = tuple(labels)
    if count := len(ask.options) - len(labels):
        options = Message("one of {count} squares on the board", count=count)
        if labels:
            options = Message("{others}, or {last}", others=tuple(labels), last=options)
        return Message("({options})", options=options)
    numbers = [option for option in ask.options if type(option) is int]
    if len(numbers) > _MOST_NUMBERS_LISTED and list(map(str, numbers)) == list(labels):
        first, last = min(numbers), max(numbers)
        if last - first + 1 == len(set(numbers)):
            options = Message("{first} to {last}", first=first, last=last)
    return Message("({options})", options=options)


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
            "{player}, choose color 1, or any square, as your secret target.",
            "{player}, choose color 1 to {count}, or any square, as your secret target.",
            player=player,
            count=count,
        )
    return Message(
        "{player}, choose color 1 as your secret target.",
        "{player}, choose color 1 to {count} as your secret target.",
        player=player,
        count=count,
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
