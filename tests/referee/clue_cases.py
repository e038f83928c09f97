"""Reads the model-labelled clues beside this file, and sets up games to judge them in.

In a file of cases, `[en 2 steering,location] a kind` begins a group: the languages, the first or
second clue, and `ok` or the codes of which one must be reported. Its clues follow, with ` ; `
between them. `old >> new` gives an earlier clue, and `\\uXXXX` stands for a character.
"""

import functools
import re
from pathlib import Path
from typing import Any, NamedTuple

import huescues as hc

PLAYERS = ("Ana", "Ben", "Cy")


class Group(NamedTuple):
    language: str
    number: int
    expect: frozenset[str]
    kind: str
    clues: list[str]


def groups(name: str) -> list[Group]:
    found = []
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if head := re.fullmatch(r"\[(\S+) ([12]) (\S+)\] (.*)", line):
            found.append(Group(head[1], int(head[2]), frozenset(head[3].split(",")), head[4], []))
        elif line and not line.startswith("# "):
            line = re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), line)
            found[-1].clues.extend(line.split(" ; "))
    return found


@functools.cache
def game(
    number: int = 1,
    language: str = "en",
    earlier: str = "zebra",
    players: tuple[str, ...] = PLAYERS,
    variants: tuple[Any, ...] = (),
) -> hc.State:
    """A game that waits for this clue. Before a second clue, `earlier` was the first."""
    state = hc.new_game(players, seed=1, variants=[f"language:codes={language}", *variants])
    state = hc.apply(state, hc.Choose(state.giver, state.card[0]))
    if number == 2:
        state = hc.apply(state, hc.GiveClue(state.giver, earlier))
        while state.phase is hc.Phase.FIRST_GUESS:
            state = hc.apply(state, hc.legal_actions(state, state.awaiting[0])[0])
    return state


def codes(text: str, number: int = 1, language: str = "en", **options: Any) -> list[str]:
    state = game(number, language, **options)
    return [violation.code for violation in hc.check_clue(state, text)]


def misjudged(group: Group) -> list[tuple[str, list[str]]]:
    """The clues of a group that get the wrong verdict, each with the codes that it got."""
    wrong = []
    for clue in group.clues:
        earlier, _, text = clue.rpartition(" >> ")
        options = {"earlier": earlier, "variants": ("words:first=3",)} if earlier else {}
        got = codes(text, group.number, group.language, **options)
        if not group.expect & set(got or ["ok"]):
            wrong.append((clue, got))
    return wrong
