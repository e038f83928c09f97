"""The house rule that bans words."""

from __future__ import annotations

import functools
from itertools import accumulate

import attrs

import huescues as hc
from huescues import Message

from .clues import stems

_LONGEST_TABOO = 100


@attrs.frozen
class Taboo:
    """Clues may not hold any of these words or phrases."""

    name = "taboo"
    title = Message("Taboo")
    words: tuple[str, ...] = attrs.field(default=(), metadata={"title": Message("Banned words")})

    @words.validator
    def _each_has_a_word(self, _: object, words: tuple[str, ...]) -> None:
        for entry in words:
            if not stems(entry):
                raise ValueError(
                    Message(
                        "Each taboo word needs a letter or a digit, not {word}.", word=repr(entry)
                    )
                )

    @hc.hookimpl
    def huescues_check_setup(self) -> list[str]:
        """Refuse a phrase so long that looking for it would be slow."""
        if all(len(entry) <= _LONGEST_TABOO for entry in self.words):
            return []
        return [Message("A taboo word has at most {limit} characters.", limit=_LONGEST_TABOO)]

    @hc.hookimpl
    def huescues_check_clue(self, clue: hc.Clue) -> list[hc.Violation]:
        """Refuse a banned entry, however it is cased, spaced or hyphenated."""
        banned, lengths = _by_letters(self.words)
        words = stems(clue.text)
        letters, breaks = "".join(words), {0, *accumulate(map(len, words))}
        runs = (letters[at : at + n] for at in breaks for n in lengths if at + n in breaks)
        found = sorted(entry for run in banned.keys() & runs for entry in banned[run])
        return [
            hc.Violation("taboo", Message("{word} is taboo; find another word.", word=repr(entry)))
            for _, entry in found
        ]


@functools.lru_cache(maxsize=256)
def _by_letters(entries: tuple[str, ...]) -> tuple[dict[str, list[tuple[int, str]]], set[int]]:
    """Group some entries, each with its place, by their letters. Give the letters' counts too."""
    groups: dict[str, list[tuple[int, str]]] = {}
    for place, entry in enumerate(dict.fromkeys(entries)):
        groups.setdefault("".join(stems(entry)), []).append((place, entry))
    return groups, set(map(len, groups))
