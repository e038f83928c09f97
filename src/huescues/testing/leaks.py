"""Compares a game with its twins, to see whether a seat could tell that a secret has changed."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Set
from typing import TypeAlias

import huescues as hc

from .clues import CLUE_PHASES
from .draws import Draws
from .faults import Finding, Game
from .trials import Trial
from .twins import A_CLUE, Twin, is_in, twins

IF_MEANT = "If that is meant, give the variant reveals = ({!r},)."

_PROBES = ("a", "fig", "plum", "lemon", "pistachio", "watermelon")
# Two notes that are equal in fewer rounds may be so by chance.
_ROUNDS_FOR_A_COPY = 6

# Events as a seat sees them, each after its key. Most have none.
_Seen: TypeAlias = list[tuple[str | None, hc.Event]]


def meant_keys(state: hc.State) -> set[str]:
    """Gather the variants' `reveals`. One that holds no keys has that name for its own ends."""
    declared = [getattr(variant, "reveals", ()) for variant in state.variants]
    listed = [keys if isinstance(keys, tuple | list | Set) else [keys] for keys in declared]
    return {key for keys in listed for key in keys if isinstance(key, str)}


def leaks(trial: Trial, game: Game, draws: Draws) -> Iterator[Finding]:
    """Find each key that gives a secret away, and that no variant has declared."""
    meant = meant_keys(game.trail[0])
    for twin in twins(trial, game, draws):
        with contextlib.suppress(hc.HuesCuesError):  # A later move may be illegal in the twin.
            for key, what, moves in _compare(game, twin, meant):
                if key not in meant:
                    text = f"{what} depends on {twin.secret}: it differs {twin.change}."
                    yield _leak(twin.secret, key, text, moves)
    yield from _copies(game, meant)


def _leak(secret: str, key: str | None, text: str, moves: int) -> Finding:
    advised = text if key is None else f"{key!r} leaks. {text} {IF_MEANT.format(key)}"
    return Finding((secret, key), advised, moves)


def _compare(game: Game, twin: Twin, meant: set[str]) -> Iterator[tuple[str | None, str, int]]:
    """Give what tells the games apart before the round ends: its key, who sees it, and when."""
    other, later, told = twin.state, iter(twin.later), set[str | None](twin.holders)
    since = other_since = len(game.trail[twin.moves - 1].events) if twin.moves else 0
    # What becomes of a hidden clue, such as being cancelled, may well depend on its text.
    needs_a_key = twin.secret == A_CLUE
    for moves in range(twin.moves, len(game.trail)):
        state = game.trail[moves]
        if not (is_in(state, twin.round) and is_in(other, twin.round)):
            break
        told.update(s for s in (*state.players, None) if s not in told and _sees(state, other, s))
        seats = [seat for seat in (*state.players, None) if seat not in told]
        ours, theirs = state.events[since:], other.events[other_since:]
        if ours != theirs:
            keys = _differences(*([(_key(e), e) for e in events] for events in (ours, theirs)))
            # Steps that come with a leak that is meant, such as who plays on, follow from it.
            needs_a_key |= not meant.isdisjoint(keys) and state.plan != other.plan
            for seat in seats:
                seen = _seen(state, seat, since), _seen(other, seat, other_since)
                for key in _differences(*seen):
                    if key is not None or not needs_a_key:
                        who = seat or "a spectator"
                        yield key, f"Before the round ends, what {who} sees", moves
        if (state.phase, state.awaiting) != (other.phase, other.awaiting):
            break  # From here on, all would differ.
        for seat in state.awaiting if state.phase in CLUE_PHASES else ():
            for code in _other_verdicts(state, other, seat) if seat in seats else ():
                yield code, f"The verdict on a clue of {seat}", moves
        since, other_since = len(state.events), len(other.events)
        if (action := next(later, None)) is not None:
            other = hc.apply(other, action)


def _other_verdicts(state: hc.State, other: hc.State, seat: str) -> Iterator[str]:
    """Give the codes with which some clue of a seat is refused in one game alone."""
    for text in (*state.clues, *other.clues, *_PROBES):
        ours, theirs = hc.check_clue(state, text, seat), hc.check_clue(other, text, seat)
        yield from (one.code for one in (*ours, *theirs) if (one in ours) != (one in theirs))


def _sees(state: hc.State, other: hc.State, seat: str | None) -> bool:
    """Whether a step has shown a seat a target, a clue or a marker that differs."""
    ours, theirs = hc.view(state, seat), hc.view(other, seat)
    has_moved = any(
        a.square != b.square for a, b in zip(ours.markers, theirs.markers, strict=False)
    )
    return has_moved or (ours.target, ours.clues) != (theirs.target, theirs.clues)


def _seen(state: hc.State, seat: str | None, since: int) -> _Seen:
    keys = map(_key, state.events[since:])
    return list(zip(keys, hc.visible_events(state, seat, since), strict=True))


def _differences(ours: _Seen, theirs: _Seen) -> list[str | None]:
    """Give the keys under which a seat sees other events in one game than in the other."""
    if [event for _, event in ours] == [event for _, event in theirs]:
        return []
    # Any step may be followed by a `Planned`, and a question changes who is awaited.
    odd = [pair for pair in ours + theirs if ours.count(pair) != theirs.count(pair)]
    asks = any(isinstance(event, hc.Asked) for _, event in odd)
    follows = (hc.Planned, hc.TurnStarted) if asks else hc.Planned
    return [key for key, event in odd if not isinstance(event, follows)] or [None]


def _key(event: hc.Event) -> str | None:
    match event:
        case hc.Noted(note=hc.Note(key=key)) | hc.Awarded(award=hc.Award(reason=key)):
            return key
        case hc.Asked(name=key) | hc.Offered(name=key) | hc.Answered(question=key):
            return key
    return None


def _copies(game: Game, meant: set[str]) -> Iterator[Finding]:
    """Find a public note that in every round repeats a secret one, which no draw need have made."""
    rounds: list[list[hc.Note]] = []
    for event in game.trail[-1].events:
        if isinstance(event, hc.RoundStarted):
            rounds.append([])
        elif isinstance(event, hc.Noted) and event.note and not isinstance(event.note.value, bool):
            rounds[-1].append(event.note)
    is_repeated = defaultdict[tuple[str, str], list[bool]](list)
    for notes in rounds:
        secret = {note.key: note.value for note in notes if note.visible_to is not None}
        public = {note.key: note.value for note in notes if note.visible_to is None}
        for source in secret:
            for key in public.keys() - meant:
                is_repeated[source, key].append(public[key] == secret[source])
    for (source, key), verdicts in sorted(is_repeated.items()):
        if all(verdicts) and len(verdicts) >= _ROUNDS_FOR_A_COPY:
            text = f"Everyone sees it, and it always has the value of the secret note {source!r}."
            yield _leak(f"the secret note {source!r}", key, text, len(game.played))
