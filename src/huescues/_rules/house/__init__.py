"""The built-in house rules. Each is a plugin that uses public names alone."""

from __future__ import annotations

from ..._plugins.hookspecs import hookimpl
from .clues import Kids, Spoken, Strict, Taboo, Themes, Words
from .ending import Abandon, Length, Race, TieBreaks
from .guessing import Blind, SharedSquares, Simultaneous
from .knockout import Knockout
from .language import Languages
from .moves import Challenge, DoubleDown, SwapCard, Wager
from .rounds import Handicap, Move, Passes, Underdog
from .scoring import BestMarker, Scoring
from .seating import DropIn, Quizmaster
from .sides import Coop, Teams
from .target import Dealt, FreePick, SmallBoard


@hookimpl
def huescues_variants() -> list[type]:
    """Offer the built-in variants."""
    return [
        *(Scoring, BestMarker),
        *(Race, Length, TieBreaks, Abandon),
        *(Challenge, DoubleDown, Wager, SwapCard),
        *(Passes, Move, Underdog, Handicap),
        *(DropIn, Knockout, Quizmaster),
        *(Coop, Teams),
        *(Simultaneous, SharedSquares, Blind),
        *(FreePick, Dealt, SmallBoard),
        *(Words, Strict, Taboo, Kids, Spoken, Themes, Languages),
    ]
