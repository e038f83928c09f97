"""Decides what a picture shows, whichever medium it is drawn in."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, product
from string import ascii_uppercase

import attrs

import huescues as hc
from huescues.narration import Narrator

from .captions import Captions, shown_name
from .characters import glyphs, plain, width
from .scores import scores_after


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
    marks: frozenset[hc.Square] = frozenset()
    """The squares that notes point to."""
    barred: frozenset[hc.Square] = frozenset()
    """The squares that the viewer may not guess, or give as an answer."""
    captions: Sequence[str] = ()


def as_view(subject: hc.View | hc.State) -> hc.View:
    """Take a view as it is, and a state as a spectator sees it."""
    if isinstance(subject, hc.State):
        return hc.view(subject)
    if not isinstance(subject, hc.View):
        raise TypeError(f"Cannot draw a {type(subject).__name__}; give a View or a State.")
    return subject


def as_narrator(narrator: Narrator | None) -> Narrator:
    """Take a narrator as it is, and `None` as English."""
    if not isinstance(narrator, Narrator | None):
        raise TypeError('narrator is a Narrator, such as Narrator("es").')
    return narrator or Narrator()


def captions_for(view: hc.View, narrator: Narrator) -> Captions:
    """Prepare the words and the marks that all pictures of a view share."""
    marks = initials([shown_name(player, narrator) for player in view.players])
    return Captions(view, narrator, dict(zip(view.players, marks, strict=True)))


def scene(
    subject: hc.View | hc.State | hc.Board, reveal: hc.Round | None, narrator: Narrator
) -> Scene:
    """Lay out the round under way, or the reveal of a finished one."""
    if isinstance(subject, hc.Board):
        return Scene(board=subject)
    view = as_view(subject)
    words = captions_for(view, narrator)
    if reveal is not None:
        if not isinstance(reveal, hc.Round):
            raise TypeError("reveal is a finished round, such as view.history[-1].")
        return revealed(words, reveal, scores_after(view.history, reveal.number))
    if view.phase in (hc.Phase.PAUSE, hc.Phase.OVER):
        last = revealed(words, view.history[-1], view.scores)
        ending = [*narrator.standings(view), *([] if view.awaiting else [words.result()])]
        return attrs.evolve(last, captions=[*last.captions, *map(plain, ending)])
    return under_way(words)


def under_way(words: Captions) -> Scene:
    """Lay out the round under way."""
    view = words.view
    is_early = view.target is None and not (view.given or view.markers)
    return Scene(
        board=view.settings.board,
        title=plain(words.title(None)),
        card=(view.card or ()) if view.phase is hc.Phase.CHOOSE or is_early else (),
        target=view.target,
        markers=_placed(view.markers, words.marks),
        marks=frozenset(mark.square for mark in words.narrator.marks(view)),
        barred=_barred(view),
        captions=[plain(caption) for caption in words.under_way()],
    )


def revealed(words: Captions, round: hc.Round, scores: Mapping[str, int]) -> Scene:
    """Lay out a finished round, with the scores after it."""
    return Scene(
        board=words.view.settings.board,
        title=plain(words.title(round)),
        target=round.target,
        framed=True,
        markers=_placed(round.markers, words.marks),
        marks=frozenset(mark.square for mark in words.narrator.marks(words.view, round)),
        captions=[plain(caption) for caption in words.reveal(round, scores)],
    )


def _barred(view: hc.View) -> frozenset[hc.Square]:
    """Find the squares that a pass or a question leaves out, but for those that hold a marker."""
    if not view.variants or view.phase is hc.Phase.CHOOSE:
        return frozenset()
    named = (getattr(one, "square", getattr(one, "value", None)) for one in view.legal_actions)
    if not (allowed := {square for square in named if isinstance(square, hc.Square)}):
        return frozenset()
    taken = {marker.square for marker in view.markers}
    return frozenset(view.settings.board.keys() - allowed - taken)


def _placed(
    markers: Iterable[hc.Marker[hc.Square | None]], marks: Mapping[str, str]
) -> dict[hc.Square, list[str]]:
    placed: dict[hc.Square, list[str]] = {}
    for marker in markers:
        if marker.square is not None:
            placed.setdefault(marker.square, []).append(marks[marker.player])
    return placed


def initials(names: Sequence[str]) -> list[str]:
    """Give each name the mark that its markers carry in the pictures, at most two columns wide.

    It is the initial; where that is shared, the initial and a later letter of the name; failing
    that, any free letters. A name without letters has its emoji. It is never a number, nor a pair
    like `Al` that reads as a square.
    """
    letters = [[c for c in unicodedata.normalize("NFC", name) if c.isalpha()] for name in names]
    firsts = [
        own[0].upper()[0] if own else next(filter(_is_emoji, glyphs(name)), "")
        for own, name in zip(letters, names, strict=True)
    ]
    shared, marks = Counter(firsts), list[str]()
    for initial, name in zip(firsts, letters, strict=True):
        if initial and shared[initial] == 1:
            marks.append(initial)
            continue
        pairs = (initial + letter.lower()[0] for letter in name[1:] if letter not in "lL")
        spare = map("".join, product(["", *ascii_uppercase], ascii_uppercase))
        wishes = chain(pairs, map(str.upper, name[1:]), [initial], spare)
        taken = {*marks, *(one for one in shared if shared[one] == 1)}
        marks.append(next(one for one in wishes if 0 < width(one) <= 2 and one not in taken))
    return marks


def _is_emoji(glyph: str) -> bool:
    return unicodedata.category(glyph[0]) == "So" and width(glyph) <= 2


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
