"""The printed rules for clues (R6, R9, R12 to R15)."""

from __future__ import annotations

import re

from ...errors import Violation
from ...settings import Settings
from ...state import State
from ...values import Clue

_COLORS = "black blue brown gray grey green orange pink purple red white yellow"
_PLACES = r"[a-p]?-?[0-9]{1,2}[a-p]?|[a-p]|row|column|top|bottom|left|right|corner"
_STEERING = "lighter darker brighter paler more less above below near"


def language_objections(settings: Settings) -> list[str]:
    """Give a reason for each language that is not known."""
    return [f"There is no language {code!r}." for code in settings.languages if code != "en"]


def judge(clue: Clue, state: State) -> list[Violation]:
    """List the printed rules that a clue breaks."""
    words, limit = clue.words, state.settings.max_words[clue.number - 1]
    if not words:
        return [Violation("empty", "A clue needs a word.")]
    found = []
    if len(words) > limit:
        found.append(Violation("word-count", f"That is {len(words)} words; use at most {limit}."))
    if set(words) & set(_COLORS.split()):
        found.append(Violation("color-name", "Basic color names are not allowed."))
    if all(re.fullmatch(_PLACES, word) for word in words):
        found.append(Violation("location", "Places on the board are not allowed."))
    if state.was_said(clue.text):
        found.append(Violation("repeat", "That clue was given earlier; find a new one."))
    if clue.number == 2 and set(words) & set(_STEERING.split()):
        found.append(Violation("steering", "A second clue may not steer from the first guesses."))
    return found
