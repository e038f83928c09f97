"""What a scoreboard needs beside the scores, and why a game ended."""

from __future__ import annotations

from collections.abc import Iterator

from .._model.view import View
from .._rules.house.sides import fair_goal, rounds_counted
from .._words.message import Message, joined
from .values import few


def standings(view: View) -> Iterator[Message]:
    """Give the sides' scores, the goal, the tie, and who is not playing."""
    if count := _option(view, "teams", "count"):
        yield from _teams(view, count)
    if progress := _progress(view):
        yield progress
    if points := _option(view, "race", "points"):
        yield Message("Race to {count} point", "Race to {count} points", count=points)
    if view.tied:
        yield Message("Tie-break between {players}", players=few(view.tied))
    if out := _knocked_out(view):
        yield Message("Knocked out: {players}", players=few(out))
    if idle := tuple(player for player in sitting_out(view) if player not in out):
        yield Message("Sitting out this round: {players}", players=few(idle))
    if view.left:
        yield Message("Left the game: {players}", players=few(view.left))


def sitting_out(view: View) -> tuple[str, ...]:
    """List those who are present, but neither give nor guess in the round under way."""
    playing = {view.giver, *view.guessers} if view.awaiting else set(view.present)
    return tuple(player for player in view.present if player not in playing)


def why_over(view: View) -> Message:
    """Say why a finished game ended."""
    progress = _progress(view)
    return joined([_cause(view), Message("{line}.", line=progress)]) if progress else _cause(view)


def _cause(view: View) -> Message:
    last = view.history[-1]
    if len(view.present) < view.settings.min_players:
        return Message("Too few players are left to go on.")
    idle = _option(view, "abandon", "rounds")
    if 0 < idle <= len(view.history) and not any(r.markers for r in view.history[-idle:]):
        return Message(
            "No marker was placed for a round.",
            "No marker was placed for {count} rounds.",
            count=idle,
        )
    quiz_rounds = _option(view, "quizmaster", "rounds")
    if quiz_rounds and view.history[0].giver in view.left:
        return Message("The quizmaster has left.")
    if last.tie_break:
        if len(view.winners) > 1:
            return Message("The last tie-break left the leaders level.")
        return Message("A tie-break decided the game.")
    if view.rounds_left == 0 or 0 < quiz_rounds <= last.number:
        return Message("All the rounds have been played.")
    goal = _option(view, "race", "points")
    if goal and any(view.scores[player] >= goal for player in view.present):
        return Message(
            "The race to {count} point is over.", "The race to {count} points is over.", count=goal
        )
    if _plays(view, "knockout") and len(view.winners) == 1:
        return Message("All the others are out.")
    return Message("A house rule ended the game.")


def _plays(view: View, variant: str) -> bool:
    return any(spec.name == variant for spec in view.variants)


def _option(view: View, variant: str, option: str) -> int:
    """Give a variant's whole-number option, or 0 if the game has none."""
    value = next((spec.options.get(option) for spec in view.variants if spec.name == variant), 0)
    return value if isinstance(value, int) else 0


def _progress(view: View) -> Message | None:
    """Set coop's total against its goal, whose note is gone once the game is over."""
    goal = _option(view, "coop", "goal")
    if goal < 1:
        if not (_plays(view, "coop") and view.settings.laps):
            return None
        goal = fair_goal(view)
    return Message(
        "Together: {total} of {count} point",
        "Together: {total} of {count} points",
        total=sum(view.scores.values()),
        count=goal,
    )


def _teams(view: View, count: int) -> Iterator[Message]:
    """Give each team's points, and the averages too where the totals would mislead."""
    rounds = rounds_counted(view.history)
    teams = [view.players[seat::count] for seat in range(min(count, len(view.players)))]
    weights = [sum(rounds.get(player, 0) for player in team) for team in teams]
    for team, weight in zip(teams, weights, strict=True):
        points = sum(view.scores[player] for player in team)
        line = Message(
            "Team of {players}: {count} point",
            "Team of {players}: {count} points",
            players=few(team),
            count=points,
        )
        if weight and len(set(weights)) > 1:
            whole, hundredths = divmod((200 * abs(points) + weight) // (2 * weight), 100)
            average = Message(
                "{whole}.{hundredths} for each player and round",
                whole=f"-{whole}" if points < 0 else whole,
                hundredths=f"{hundredths:02}",
            )
            line = Message("{subject} ({detail})", subject=line, detail=average)
        yield line


def _knocked_out(view: View) -> tuple[str, ...]:
    if not _plays(view, "knockout") or view.tied:
        return ()
    played = {player for round in view.history for player in round.present}
    if view.awaiting:
        return tuple(player for player in sitting_out(view) if player in played)
    return tuple(p for p in view.present if p in played and p not in view.history[-1].present)
