"""Decides what a picture shows, whichever medium it is drawn in."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import attrs

import huescues as hc

_REASONS = {
    "exact": "on the target",
    "frame": "in the frame",
    "edge": "touching the frame",
    "giver": "for giving the clues",
}


@attrs.frozen(kw_only=True)
class Scene:
    """A board, what lies on it, and the words that go with it."""

    board: hc.Board
    title: str = ""
    card: tuple[hc.Square, ...] = ()
    target: hc.Square | None = None
    framed: bool = False
    markers: Mapping[hc.Square, Sequence[str]] = attrs.field(factory=dict)
    """The initials on each square."""
    captions: Sequence[str] = ()


def as_view(subject: hc.View | hc.State) -> hc.View:
    """Take a view as it is, and a state as a spectator sees it."""
    if isinstance(subject, hc.State):
        return hc.view(subject)
    if not isinstance(subject, hc.View):
        raise TypeError(f"Cannot draw a {type(subject).__name__}; give a View or a State.")
    return subject


def scene(
    subject: hc.View | hc.State | hc.Board,
    reveal: hc.Round | None = None,
    scores: Mapping[str, int] | None = None,
) -> Scene:
    """Lay out the round under way, or the reveal of a finished one."""
    if isinstance(subject, hc.Board):
        return Scene(board=subject)
    view = as_view(subject)
    if reveal is not None:
        if not isinstance(reveal, hc.Round):
            raise TypeError("reveal is a finished round, such as view.history[-1].")
        return _revealed(view, reveal, scores or _scores_after(view, reveal))
    if view.phase is hc.Phase.OVER:
        last = _revealed(view, view.history[-1], view.scores)
        return attrs.evolve(last, captions=[*last.captions, result(view)])
    return _under_way(view)


def _under_way(view: hc.View) -> Scene:
    card = (view.card or ()) if view.target is None else ()
    captions = [f"{plain(note.key).capitalize()}: {_value(note.value)}" for note in view.notes]
    if view.target is not None:
        captions.append(f"Target: {view.target} ({view.settings.board[view.target]})")
    captions += _clues_and_markers(view.clues, view.markers)
    captions.append(_scores(view, view.scores))
    length = "" if view.rounds_left is None else f" of {view.round + view.rounds_left}"
    stage = ", a tie-break" if view.tied else length
    return Scene(
        board=view.settings.board,
        title=plain(f"Round {view.round}{stage}, given by {view.giver}"),
        card=card,
        target=view.target,
        markers=_placed(view, view.markers),
        captions=[plain(caption) for caption in captions],
    )


def _revealed(view: hc.View, round: hc.Round, scores: Mapping[str, int]) -> Scene:
    stage = ", a tie-break" if round.tie_break else ""
    outcome = "chose no target" if round.target is None else f"chose {round.target}"
    earned: dict[str, list[str]] = {}
    for award in round.awards:
        reason = _REASONS.get(award.reason, f"for {award.reason}")
        earned.setdefault(award.player, []).append(f"{award.points:+} {reason}")
    nothing = "No one scored." if round.scored else "The round was cut short, and is not scored."
    captions = _clues_and_markers(round.clues, round.markers)
    captions += [f"{player}: {', '.join(why)}" for player, why in earned.items()] or [nothing]
    captions.append(_scores(view, scores))
    return Scene(
        board=view.settings.board,
        title=plain(f"Round {round.number}{stage}: {round.giver} {outcome}"),
        target=round.target,
        framed=True,
        markers=_placed(view, round.markers),
        captions=[plain(caption) for caption in captions],
    )


def result(view: hc.View) -> str:
    """Say who has won a finished game."""
    if not view.winners:
        return "No one wins."
    *others, last = map(plain, view.winners)
    return f"{', '.join(others)} and {last} win together." if others else f"The winner is {last}."


def _scores_after(view: hc.View, round: hc.Round) -> Mapping[str, int]:
    scores = dict(view.scores)
    for later in view.history[round.number :]:
        for award in later.awards:
            scores[award.player] -= award.points
    return scores


def _scores(view: hc.View, scores: Mapping[str, int]) -> str:
    entries = [
        f"{player if player.startswith(mark) else f'{player} [{mark}]'} {scores[player]}"
        for player, mark in initials(view.players).items()
    ]
    return "Scores: " + ", ".join(entries)


def _clues_and_markers(
    clues: Sequence[str], markers: Iterable[hc.Marker[hc.Square | None]]
) -> list[str]:
    said = ", then ".join(f'"{clue}"' if clue else "(said aloud)" for clue in clues)
    squares: dict[str, list[str]] = {}
    for marker in markers:
        squares.setdefault(marker.player, []).append(str(marker.square or "(hidden)"))
    placed = ", ".join(f"{player} {' '.join(names)}" for player, names in squares.items())
    return [f"{label}: {items}" for label, items in (("Clue", said), ("Markers", placed)) if items]


def _placed(
    view: hc.View, markers: Iterable[hc.Marker[hc.Square | None]]
) -> dict[hc.Square, list[str]]:
    marks = initials(view.players)
    placed: dict[hc.Square, list[str]] = {}
    for marker in markers:
        if marker.square is not None:
            placed.setdefault(marker.square, []).append(marks[marker.player])
    return placed


def _value(value: object) -> str:
    if not isinstance(value, tuple):
        return str(value)
    nested = any(isinstance(item, tuple) for item in value)
    return (" / " if nested else ", ").join(map(_value, value))


def initials(players: Sequence[str]) -> dict[str, str]:
    """Give each player a mark of their own, at most two columns wide.

    It is their initial; where that is shared, two letters; failing that, their seat's number.
    """
    letters = [[c for c in unicodedata.normalize("NFC", name) if c.isalpha()] for name in players]
    marks = ["".join(name[:1]).upper()[:1] for name in letters]
    shared = Counter(marks)
    marks = [
        mark if shared[mark] == 1 else mark + "".join(name[1:2])
        for mark, name in zip(marks, letters, strict=True)
    ]
    shared = Counter(marks)
    return {
        player: mark if shared[mark] == 1 and 0 < width(mark) <= 2 else str(seat)
        for seat, (player, mark) in enumerate(zip(players, marks, strict=True), 1)
    }


def plain(text: str) -> str:
    """Replace the characters that would command a terminal, or that XML cannot hold."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if _is_unsafe(character) else character for character in text)


def _is_unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= character <= "\u202e"
        or "\u2066" <= character <= "\u2069"
        or character in "\ufffe\uffff"
    )


def width(text: str) -> int:
    """Count the terminal columns that a text takes."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def wrap(text: str, columns: int) -> list[str]:
    """Break a text into lines. Unlike `textwrap`, count a wide character twice."""
    lines = []
    while width(text) > columns:
        fits = min(len(text), columns)
        while width(text[:fits]) > columns:
            fits -= 1
        space = text.rfind(" ", columns // 4, fits + 1)
        cut = fits if space < 0 else space
        lines.append(text[:cut])
        text = "  " + text[cut:].lstrip()
    return [*lines, text]


def rgb(color: str) -> tuple[int, int, int]:
    """Read `#rrggbb`."""
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


def ink(color: str) -> str:
    """Pick black or white, whichever reads better on a color."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in rgb(color))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


def row_letter(row: int) -> str:
    """Name a row."""
    return str(hc.Square(row, 0))[0]
