"""The house rule that bans words."""

from __future__ import annotations

import functools
from bisect import bisect_left

import attrs

import huescues as hc
from huescues import Message

from .explaining import Adds

_LONGEST_TABOO = 100
_MOST_LISTED = 30


@attrs.frozen
class Taboo(Adds):
    """Clues may not hold any of these words or phrases."""

    name = "taboo"
    title = Message("Taboo")
    words: tuple[str, ...] = attrs.field(default=(), metadata={"title": Message("Banned words")})

    @words.validator
    def _each_has_a_word(self, _: object, words: tuple[str, ...]) -> None:
        for entry in words:
            if not hc.clue_words(entry):
                raise ValueError(
                    Message(
                        "Each taboo word needs a letter or a digit, not {word}.", word=repr(entry)
                    )
                )

    def _rules(self) -> dict[str, list[str]]:
        line = Message("No word is taboo.")
        if words := self.words[:_MOST_LISTED]:
            if more := len(self.words) - len(words):
                words += (Message("{count} other", "{count} others", count=more),)
            line = Message("A clue may not hold any of these: {words}.", words=words)
        return {"clues": [line]}

    @hc.hookimpl
    def huescues_check_setup(self) -> list[str]:
        """Refuse a phrase so long that looking for it would be slow."""
        if all(len(entry) <= _LONGEST_TABOO for entry in self.words):
            return []
        return [Message("A taboo word has at most {limit} characters.", limit=_LONGEST_TABOO)]

    @hc.hookimpl
    def huescues_check_clue(self, clue: hc.Clue) -> list[hc.Violation]:
        """Refuse a banned entry, however it is cased, spaced, hyphenated or disguised."""
        banned, in_order = _by_letters(self.words)
        # The runs of words, up to the latest, that spell the start of an entry.
        runs, all_runs = set[str](), set[str]()
        for spellings in hc.clue_spellings(clue.text):
            longer = (run + spelling for run in ("", *runs) for spelling in spellings)
            runs = {run for run in longer if _starts_one(run, in_order)}
            all_runs |= runs
        found = sorted(entry for run in all_runs for entry in banned.get(run, ()))
        return [
            hc.Violation("taboo", Message("{word} is taboo; find another word.", word=repr(entry)))
            for _, entry in found
        ]


def _starts_one(start: str, in_order: list[str]) -> bool:
    place = bisect_left(in_order, start)
    return place < len(in_order) and in_order[place].startswith(start)


@functools.lru_cache(maxsize=256)
def _by_letters(entries: tuple[str, ...]) -> tuple[dict[str, list[tuple[int, str]]], list[str]]:
    """Group some entries, each with its place, by their letters. Give the letters in order too."""
    groups: dict[str, list[tuple[int, str]]] = {}
    for place, entry in enumerate(dict.fromkeys(entries)):
        letters = "".join(spellings[0] for spellings in hc.clue_spellings(entry))
        groups.setdefault(letters, []).append((place, entry))
    return groups, sorted(groups)
