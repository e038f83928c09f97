"""The steps that a round is planned from.

`ChooseTarget`, `SayClue`, `PlaceMarkers` and `Ask` wait for players. The others happen at once, as
do `huescues.Award` and `huescues.Note`, which are steps too. `players` is one name or several.
"""

from ._model.steps import (
    Ask,
    ChooseTarget,
    End,
    Lift,
    Offer,
    PlaceMarkers,
    Redraw,
    SayClue,
    SetTarget,
    ShowClue,
    ShowTarget,
    Step,
    Strike,
)

__all__ = [
    "Ask",
    "ChooseTarget",
    "End",
    "Lift",
    "Offer",
    "PlaceMarkers",
    "Redraw",
    "SayClue",
    "SetTarget",
    "ShowClue",
    "ShowTarget",
    "Step",
    "Strike",
]
