"""What the house rule `puzzle` tells its players."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, cast

import huescues as hc
from huescues import Message

from .explaining import in_points, is_under_way

TRY, HINT, FOUND = "puzzle-try", "puzzle-hint", "found"
WARM = 3
"""The most king's moves from the target at which a try is warm. Next to it, a try is hot."""


class Hint(NamedTuple):
    """How one try went. It is the value of a hunter's note.

    Attributes:
        number: Of the try, from 1.
        square: Where its marker lies.
        way: `up`, `down`, `left` or `right`, whichever way the target lies farthest.
        warmth: `found`, `hot`, `warm` or `cold`.
    """

    number: int
    square: hc.Square
    way: str
    warmth: str


def hint_for(number: int, square: hc.Square, target: hc.Square) -> Hint:
    """Say how a try lies to the target."""
    down, right = target.row - square.row, target.column - square.column
    if not (distance := square.distance(target)):
        return Hint(number, square, "", FOUND)
    way = "right" if right > 0 else "left"
    if abs(down) > abs(right):
        way = "down" if down > 0 else "up"
    warmth = "hot" if distance == 1 else "warm" if distance <= WARM else "cold"
    return Hint(number, square, way, warmth)


def hints_of(notes: Iterable[hc.Note], player: str | None) -> list[Hint]:
    """Pick out the hints that one hunter has had."""
    own = (note for note in notes if note.key == HINT and note.visible_to == (player,))
    return [Hint(*cast("tuple[Any, ...]", note.value)) for note in own]


def rules(topic: str, settings: hc.Settings, tries: int) -> list[str] | None:
    """Explain one topic."""
    if topic == "round":
        lines: list[str] = [
            Message("The board is a grid of colors. One square, drawn at random, is the target."),
            Message("Only the giver sees it, and hints at its color with a clue."),
            Message(
                "Each of the others hunts for that very square, alone and unseen, in one try.",
                "Each of the others hunts for that very square, alone and unseen, in up to {count} "
                "tries.",
                count=tries,
            ),
            Message(
                "After a miss you get another clue, and a hint. It corrects your row or your "
                "column, whichever is farther off."
            ),
            _bands(),
        ]
        joining = Message("People may join during the game, and play from the next round.")
        return lines + [joining] * settings.drop_in
    if topic == "markers":
        return [
            Message(
                "Finding the target with the first try earns {points}, and with each later try one "
                "less. A near miss earns nothing.",
                points=in_points(tries),
            )
        ]
    if topic == "winners":
        shared = settings.max_tie_breaks == 0
        return [
            Message("The highest score wins, but no one wins without finding a target."),
            Message("Players who share the lead all win.")
            if shared
            else Message("Players who share the lead play extra rounds, while any are allowed."),
        ]
    return None


def briefing(view: hc.View, tries: int) -> Iterator[str]:
    """Tell a seat what it is after."""
    if not is_under_way(view):
        return
    if view.player not in (view.giver, *view.guessers):
        yield Message("Each player hunts for the target alone, and unseen.")
        return
    if view.player == view.giver:
        yield Message("The others hunt for your target. Give a clue before each of their tries.")
    elif view.note(HINT, ())[-1:] == (FOUND,):
        yield Message("You have found the target. The others are still hunting.")
    else:
        yield Message("Find the very square that the clues are about. Fewer tries score more.")
        yield _bands()
    yield _which_try(view.note(TRY, 1), tries)


def recap(round: hc.Round, tries: int) -> Iterator[str]:
    """Group the players by the try with which they found the target."""
    found = {a.player: 1 + tries - a.points for a in round.awards if a.reason == FOUND}
    for number in sorted(set(found.values())):
        players = tuple(player for player in found if found[player] == number)
        yield Message("Found with try {number}: {players}.", number=number, players=players)
    if round.scored and (others := tuple(p for p in round.guessers if p not in found)):
        yield Message("Not found by {players}.", players=others)


def told(subject: object, tries: int) -> str | None:
    """Word a hint, a try's number and the points."""
    match subject:
        case hc.Note(key="puzzle-hint", value=(_, square, _, "found")):
            return Message("{square} is the target", square=square)
        case hc.Note(key="puzzle-hint", value=(_, hc.Square() as square, str(way), str(warmth))):
            warmths = {"hot": Message("hot"), "warm": Message("warm"), "cold": Message("cold")}
            return Message(
                "{square} is {warmth}; try {side}",
                square=square,
                warmth=warmths[warmth],
                side=_side(way, square),
            )
        case hc.TargetShown(square=None):  # That the giver knows it goes without saying.
            return ""
        case hc.Noted(note=hc.Note(key="puzzle-try", value=int(number))):
            return _which_try(number, tries)
        case hc.Note(key="puzzle-try"):  # The briefing has it.
            return ""
        case hc.Award(points=points, reason="found"):
            return Message("{points} for finding the target", points=f"{points:+}")
    return None


def _side(way: str, square: hc.Square) -> str:
    """Go by rows and columns, since a frontend may draw the board turned."""
    row, column = str(square)[0], square.column + 1
    return {
        "up": Message("a row before {row}", row=row),
        "down": Message("a row after {row}", row=row),
        "left": Message("a column before {column}", column=column),
        "right": Message("a column after {column}", column=column),
    }[way]


def _bands() -> str:
    return Message(
        "A try is hot next to the target, warm within {warm} squares of it, and otherwise cold.",
        warm=WARM,
    )


def _which_try(number: int, tries: int) -> str:
    return Message("Try {number} of {total}.", number=number, total=tries)
