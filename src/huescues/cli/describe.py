"""Says in words what the board and the picture of a round would show."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import huescues as hc
from huescues.narration import Narrator

_STEM = 4  # So many letters of a word find its other forms, such as "dunkles" for "dunkel".


def secrets(view: hc.View, narrator: Narrator) -> list[str]:
    """Read out a seat's card, target, clues and briefing, and what else is for it alone."""
    events: list[hc.Event] = [hc.Noted(note=n) for n in view.notes if n.visible_to is not None]
    if view.player and view.player != view.giver:  # It may have heard clues that others have not.
        events += [hc.ClueGiven(player=c.player, text=c.text) for c in view.given if c.text]
    if view.target is not None and view.player == view.giver:
        events.append(hc.TargetChosen(player=view.giver, square=view.target))
    elif view.target is not None and view.player:
        events.append(hc.TargetShown(square=view.target, visible_to=(view.player,)))
    elif view.card:
        events.append(hc.CardDrawn(player=view.giver, card=view.card))
    public = narrator.standings(attrs.evolve(view, player=None))
    own = [line for line in narrator.standings(view) if line not in public]
    told = [line for event in events if (line := narrator.event(event, view))]
    briefing = narrator.briefing(view) if view.player else []
    return [*told, *(line for line in briefing if line not in told), *own]


def scores(view: hc.View, narrator: Narrator) -> list[str]:
    """Read out the scoreboard."""
    entries = tuple(
        hc.Message("{player} {points}", player=player, points=view.scores[player])
        for player in view.players
    )
    return [hc.Message("Scores: {scores}", scores=entries), *narrator.standings(view)]


def look(board: hc.Board, name: str, narrator: Narrator) -> str:
    """Say what a square looks like, or how far the squares run."""
    square = hc.Square.parse(name)
    if square in board:
        return hc.Message("{label}: {value}", label=square, value=narrator.color(board[square]))
    return hc.Message(
        "{square} is off the board; squares run from A1 to {last}.", square=square, last=max(board)
    )


def find(board: hc.Board, color: str, narrator: Narrator) -> list[str]:
    """Say where a color lies: each square of that description, and where those like it are."""
    described: dict[str, list[hc.Square]] = {}
    for square in board:
        described.setdefault(narrator.color(board[square]), []).append(square)
    wanted = set(hc.clue_words(color))
    words = {text: set(hc.clue_words(text)) for text in described}
    found = [text for text in described if wanted <= words[text]]
    found = found or [text for text in described if _stems(wanted) <= _stems(words[text])]
    if not (wanted and found):
        example = max(described, key=lambda text: len(described[text]))
        return [hc.Message("No square is described so; try, say, /find {color}", color=example)]
    exact = [text for text in found if words[text] == wanted or len(found) == 1]
    lines: list[str] = [
        hc.Message("{label}: {value}", label=text, value=tuple(described[text])) for text in exact
    ]
    alike = tuple(
        hc.Message("{color} around {square}", color=text, square=_middle(described[text]))
        for text in found
        if text not in exact
    )
    return [*lines, hc.Message("Shades: {colors}.", colors=alike)] if alike else lines


def _stems(words: set[str]) -> set[str]:
    return {word[:_STEM] for word in words}


def _middle(squares: Sequence[hc.Square]) -> hc.Square:
    return min(squares, key=lambda square: sum(map(square.distance, squares)))
