"""The built-in house rules. They are a plugin like any other, and use public names alone."""

import huescues as hc

from .all_hint import AllHint
from .captains import Captains
from .challenge import Challenge
from .clues import Kids, Languages, Spoken, Strict, Themes, Words
from .coop import Coop
from .double_down import DoubleDown
from .ending import Abandon, Length, TieBreaks
from .herd import Herd
from .impostor import Impostor
from .knockout import Knockout
from .puzzle import Puzzle
from .quizmaster import Quizmaster
from .race import Race
from .redraw import SwapCard
from .rounds import Handicap, Move, Passes, Underdog
from .scoring import BestMarker, Scoring
from .switches import Blind, DropIn, Pause, SharedSquares, Simultaneous
from .taboo import Taboo
from .target import ColorBlind, Dealt, FreePick, SmallBoard
from .teams import Teams
from .wager import Wager


@hc.hookimpl
def huescues_variants() -> list[type]:
    """Offer the built-in variants."""
    return [
        Scoring,
        BestMarker,
        Race,
        Length,
        TieBreaks,
        Abandon,
        Challenge,
        DoubleDown,
        Wager,
        SwapCard,
        Passes,
        Move,
        Underdog,
        Handicap,
        Pause,
        DropIn,
        Knockout,
        Quizmaster,
        Coop,
        Teams,
        AllHint,
        Impostor,
        Captains,
        Herd,
        Puzzle,
        Simultaneous,
        SharedSquares,
        Blind,
        FreePick,
        Dealt,
        SmallBoard,
        ColorBlind,
        Words,
        Strict,
        Taboo,
        Kids,
        Spoken,
        Themes,
        Languages,
    ]
