"""The sentence for each phase: what a seat should do, whom it waits for, or how the game ended."""

from __future__ import annotations

from .._model.actions import Phase, SkipClue
from .._model.view import View
from .._words.message import Message, joined
from .events import result


def prompt(view: View) -> Message:
    """Word the view's phase for its seat."""
    if view.phase is Phase.OVER:
        return joined([_why_over(view), result(view.winners, view)])
    if view.player is None or view.player not in view.awaiting:
        return _waiting(view.phase, view.awaiting)
    match view.phase:
        case Phase.CHOOSE:
            return _choose(view, view.player)
        case Phase.FIRST_CLUE | Phase.SECOND_CLUE:
            return _give_clue(view, view.player)
        case Phase.FIRST_GUESS:
            return Message("{player}, make your first guess.", player=view.player)
        case Phase.SECOND_GUESS:
            return Message("{player}, make your second guess.", player=view.player)
    return Message("{player}, it is your turn.", player=view.player)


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
                players=players,
                count=len(players),
            )
    return Message("Waiting for {players}.", players=players)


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
    if not view.clues:
        return Message("{player}, give your clue ({form}).", player=player, form=form)
    if any(isinstance(action, SkipClue) for action in view.legal_actions):
        return Message(
            "{player}, give a second clue ({form}), or skip it.", player=player, form=form
        )
    return Message("{player}, give another clue ({form}).", player=player, form=form)


def _why_over(view: View) -> Message:
    present = [player for player in view.players if player not in view.left]
    if len(present) < view.settings.min_players:
        return Message("Too few players are left to go on.")
    if view.history[-1].tie_break:
        if len(view.winners) > 1:
            return Message("The last tie-break left the leaders level.")
        return Message("A tie-break decided the game.")
    if view.rounds_left == 0:
        return Message("All the rounds have been played.")
    goal = next((spec.options.get("points") for spec in view.variants if spec.name == "race"), None)
    if isinstance(goal, int) and any(view.scores[player] >= goal for player in present):
        return Message(
            "The race to {count} point is over.", "The race to {count} points is over.", count=goal
        )
    return Message("A house rule ended the game.")
