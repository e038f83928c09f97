"""Plays a round again with one secret changed, to see whether another seat could tell."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence, Set
from random import Random
from typing import NamedTuple, TypeAlias

import attrs

import huescues as hc

from .clues import CLUE_PHASES, legal_clue
from .faults import Finding, Game
from .script import code_of
from .trials import Trial

IF_MEANT = "If that is meant, give the variant reveals = ({!r},)."

# The first rounds, the last, and one other are tried, as each may take a replay of the game.
_FIRST_ROUNDS = 2
_A_CLUE = "a hidden clue"
_PROBES = ("a", "fig", "plum", "lemon", "pistachio", "watermelon")

# Events as a seat sees them, each after its key. Most have none.
_Seen: TypeAlias = list[tuple[str | None, hc.Event]]


class _Twin(NamedTuple):
    """A game that differs from another in one secret, from some move on."""

    secret: str
    holder: str
    change: str
    moves: int
    state: hc.State
    later: Sequence[hc.Action]


def meant_keys(state: hc.State) -> set[str]:
    """Gather the variants' `reveals`. One that holds no keys has that name for its own ends."""
    declared = [getattr(variant, "reveals", ()) for variant in state.variants]
    listed = [keys if isinstance(keys, tuple | list | Set) else [keys] for keys in declared]
    return {key for keys in listed for key in keys if isinstance(key, str)}


def leaks(trial: Trial, game: Game) -> Iterator[Finding]:
    """Find each key that gives a secret away, and that no variant has declared."""
    rng, last, meant = Random(trial.seed), game.trail[-1].round, meant_keys(game.trail[0])
    for number in sorted({*range(1, _FIRST_ROUNDS + 1), rng.randint(1, last), last}):
        places = [place for place, state in enumerate(game.trail) if _is_in(state, number)]
        for secret in ("the target", "a secret answer", "the card", _A_CLUE) if places else ():
            # A changed secret may make a clue illegal, or meet a fault that other games will find.
            with contextlib.suppress(hc.HuesCuesError):
                if twin := _twin(secret, trial, game, places, rng):
                    for key, what, moves in _compare(game, twin):
                        if key not in meant:
                            yield Finding((secret, key), _describe(twin, key, what), moves)


def _describe(twin: _Twin, key: str | None, what: str) -> str:
    text = f"{what} depends on {twin.secret}: it differs {twin.change}."
    return text if key is None else f"{key!r} leaks. {text} {IF_MEANT.format(key)}"


def _is_in(state: hc.State, number: int) -> bool:
    return state.round == number > len(state.history)


def _secret_in(state: hc.State, action: hc.Action) -> str | None:
    """Name the secret that a move makes."""
    match action, *state.plan[:1]:
        case hc.Choose(), _:
            return "the target"
        case hc.Answer(question=question), hc.steps.Ask(name=name, secret=True) if name == question:
            return "a secret answer"
        case hc.GiveClue(), hc.steps.SayClue(visible_to=tuple()):
            return _A_CLUE
    return None


def _twin(secret: str, trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    """Change a secret of the round whose states are at these places, if it has such a secret."""
    if secret == "the card":
        return _other_card(trial, game, places, rng)
    played = [place for place in places if place < len(game.played)]
    if not (played := [p for p in played if _secret_in(game.trail[p], game.played[p]) == secret]):
        return None
    place = rng.choice(played)
    state, action = game.trail[place], game.played[place]
    if isinstance(action, hc.GiveClue):
        text = legal_clue(state, rng.randrange, trial.rules.texts, player=action.player)
        others: list[hc.Action] = [] if text is None else [attrs.evolve(action, text=text)]
    else:
        others = [a for a in hc.legal_actions(state, action.player) if _key(a) == _key(action)]
    if not (others := [other for other in others if other != action]):
        return None
    other, later = rng.choice(others), game.played[place + 1 :]
    change = f"with {code_of(other)} in place of {code_of(action)}"
    return _Twin(secret, action.player, change, place + 1, hc.apply(state, other), later)


def _other_card(trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    """Play the game again from a deck in which one round's cards show other squares."""
    start, end = game.trail[places[0]], game.trail[places[-1]]
    plans = (event.steps or () for event in end.events if isinstance(event, hc.Planned))
    choices = (step for plan in plans for step in plan if isinstance(step, hc.steps.ChooseTarget))
    if not end.card or any(choice.among for choice in choices):  # No deck deals those.
        return None
    squares = list(start.settings.board)
    shift = rng.randrange(len(squares))
    moved = dict(zip(squares, squares[shift:] + squares[:shift], strict=True))
    if end.target and len(end.card) > 1:  # The target has a check of its own.
        moved[end.target] = end.target
    deck, number = [], 0
    for event in end.events:
        if isinstance(event, hc.RoundStarted):
            number = event.number
        elif isinstance(event, hc.CardDrawn) and event.card:
            deck.append([moved[s] for s in event.card] if number == start.round else event.card)
    twin = hc.new_game(trial.players, seed=trial.seed, variants=trial.rules.variants, deck=deck)
    for action in game.played[: places[0]]:
        twin = hc.apply(twin, action)
    later = [
        attrs.evolve(action, square=moved[action.square]) if type(action) is hc.Choose else action
        for action in game.played[places[0] :]
    ]
    change = f"if the card of round {start.round} is {', '.join(map(str, twin.card))}"
    return _Twin("the card", start.giver, change, places[0], twin, later)


def _compare(game: Game, twin: _Twin) -> Iterator[tuple[str | None, str, int]]:
    """Give what tells the games apart before the round ends: its key, who sees it, and when."""
    other, later = twin.state, iter(twin.later)
    number = None if twin.secret == "the card" else game.trail[twin.moves - 1].round
    since = other_since = len(game.trail[twin.moves - 1].events) if twin.moves else 0
    for moves in range(twin.moves, len(game.trail)):
        state, number = game.trail[moves], number or other.round
        if not (_is_in(state, number) and _is_in(other, number)):
            break
        seats = [s for s in (*state.players, None) if not _is_told(twin, state, other, s)]
        # What becomes of a hidden clue, such as being cancelled, may well depend on its text.
        differs = twin.secret != _A_CLUE and state.events[since:] != other.events[other_since:]
        for seat in seats if differs else ():
            for key in _differences(_seen(state, seat, since), _seen(other, seat, other_since)):
                yield key, f"Before the round ends, what {seat or 'a spectator'} sees", moves
        if (state.phase, state.awaiting) != (other.phase, other.awaiting):
            break  # From here on, all would differ.
        for seat in state.awaiting if state.phase in CLUE_PHASES else ():
            for text in (*state.clues, *other.clues, *_PROBES) if seat in seats else ():
                ours, theirs = (hc.check_clue(one, text, seat) for one in (state, other))
                for violation in (v for v in (*ours, *theirs) if (v in ours) != (v in theirs)):
                    yield violation.code, f"The verdict on a clue of {seat}", moves
        since, other_since = len(state.events), len(other.events)
        if (action := next(later, None)) is not None:
            other = hc.apply(other, action)
    return None


def _is_told(twin: _Twin, state: hc.State, other: hc.State, seat: str | None) -> bool:
    """Whether a seat holds the secret, or a step has shown it the target or a clue that differs."""
    ours, theirs = hc.view(state, seat), hc.view(other, seat)
    return seat == twin.holder or (ours.target, ours.clues) != (theirs.target, theirs.clues)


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


def _key(subject: object) -> str | None:
    match subject:
        case hc.Noted(note=hc.Note(key=key)) | hc.Awarded(award=hc.Award(reason=key)):
            return key
        case hc.Asked(name=key) | hc.Offered(name=key):
            return key
        case hc.Answer(question=key) | hc.Answered(question=key):
            return key
    return None
