"""Plays a round again with one secret changed, to see whether another seat could tell."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import attrs

import huescues as hc

from .clues import CLUE_PHASES, legal_clue
from .faults import Game
from .script import code_of
from .trials import Trial

# The first rounds, the last, and one other are tried, as each may take a replay of the game.
_FIRST_ROUNDS = 2
_A_CLUE = "a hidden clue"
_PROBES = ("a", "fig", "plum", "lemon", "pistachio", "watermelon")


class _Twin(NamedTuple):
    """A game that differs from another in one secret, from some move on."""

    secret: str
    holder: str
    change: str
    moves: int
    state: hc.State
    later: Sequence[hc.Action]


def leaks(trial: Trial, game: Game) -> Iterator[tuple[str, str, int]]:
    """Give each secret that shows, a description, and the number of moves after which it does."""
    rng, last = Random(trial.seed), game.trail[-1].round
    for number in sorted({*range(1, _FIRST_ROUNDS + 1), rng.randint(1, last), last}):
        places = [place for place, state in enumerate(game.trail) if _is_in(state, number)]
        # A changed secret may make a clue illegal, or meet a fault that other games will find.
        for make in (_other_target, _other_answer, _other_card, _other_clue) if places else ():
            with contextlib.suppress(hc.HuesCuesError):
                if (twin := make(trial, game, places, rng)) and (found := _compare(game, twin)):
                    what, moves = found
                    yield (
                        twin.secret,
                        f"{what} depends on {twin.secret}: it differs {twin.change}.",
                        moves,
                    )
                    break


def _is_in(state: hc.State, number: int) -> bool:
    return state.round == number > len(state.history)


def _other_target(trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    for place, action in _moves_at(game, places):
        if isinstance(action, hc.Choose):
            return _other_move(game, place, "the target", rng)
    return None


def _other_answer(trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    secret = [
        place
        for place, action in _moves_at(game, places)
        if isinstance(action, hc.Answer)
        and isinstance(ask := game.trail[place].plan[0], hc.steps.Ask)
        and ask.secret
        and ask.name == action.question
    ]
    return _other_move(game, rng.choice(secret), "a secret answer", rng) if secret else None


def _other_clue(trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    """Give another clue in the place of a hidden one."""
    for place, action in _moves_at(game, places):
        state = game.trail[place]
        if (
            isinstance(action, hc.GiveClue)
            and getattr(state.plan[0], "visible_to", None) is not None
        ):
            text = legal_clue(state, rng.randrange, trial.texts, player=action.player)
            if text not in (None, action.text):
                other = attrs.evolve(action, text=text)
                change = f"with {code_of(other)} in place of {code_of(action)}"
                later = game.played[place + 1 :]
                return _Twin(
                    _A_CLUE, action.player, change, place + 1, hc.apply(state, other), later
                )
    return None


def _moves_at(game: Game, places: list[int]) -> Iterator[tuple[int, hc.Action]]:
    return ((place, game.played[place]) for place in places if place < len(game.played))


def _other_move(game: Game, place: int, secret: str, rng: Random) -> _Twin | None:
    """Choose another target, or give another answer to the same question."""
    state, action = game.trail[place], game.played[place]
    others = [
        other
        for other in hc.legal_actions(state, action.player)
        if other != action and getattr(other, "question", None) == getattr(action, "question", None)
    ]
    if not others:
        return None
    other = rng.choice(others)
    change = f"with {code_of(other)} in place of {code_of(action)}"
    twin = hc.apply(state, other)
    return _Twin(secret, action.player, change, place + 1, twin, game.played[place + 1 :])


def _other_card(trial: Trial, game: Game, places: list[int], rng: Random) -> _Twin | None:
    """Play the game again from a deck in which one round's cards show other squares."""
    start, end = game.trail[places[0]], game.trail[places[-1]]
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
    twin = hc.new_game(trial.players, seed=trial.seed, variants=trial.variants, deck=deck)
    for action in game.played[: places[0]]:
        twin = hc.apply(twin, action)
    later = [
        attrs.evolve(action, square=moved[action.square]) if type(action) is hc.Choose else action
        for action in game.played[places[0] :]
    ]
    change = f"if the card of round {start.round} is {', '.join(map(str, twin.card))}"
    return _Twin("the card", start.giver, change, places[0], twin, later)


def _compare(game: Game, twin: _Twin) -> tuple[str, int] | None:
    """Find what tells the games apart before the round ends, and after which move."""
    other, later = twin.state, iter(twin.later)
    number = None if twin.secret == "the card" else game.trail[twin.moves - 1].round
    for moves in range(twin.moves, len(game.trail)):
        state, number = game.trail[moves], number or other.round
        if not (_is_in(state, number) and _is_in(other, number)):
            break
        since = len(game.trail[moves - 1].events) if moves else 0
        seats = [s for s in (*state.players, None) if not _is_told(twin, state, other, s)]
        # What becomes of a hidden clue, such as being cancelled, may well depend on its text.
        differs = state.events[since:] != other.events[since:] or state.plan != other.plan
        for seat in seats if differs and twin.secret != _A_CLUE else ():
            if _seen(state, seat, since) != _seen(other, seat, since):
                return f"Before the round ends, what {seat or 'a spectator'} sees", moves
        for seat in state.awaiting if state.phase in CLUE_PHASES else ():
            texts = {*state.clues, *other.clues, *_PROBES} if seat in seats else ()
            if any(hc.check_clue(state, t, seat) != hc.check_clue(other, t, seat) for t in texts):
                return f"The verdict on a clue of {seat}", moves
        if (action := next(later, None)) is not None:
            other = hc.apply(other, action)
    return None


def _is_told(twin: _Twin, state: hc.State, other: hc.State, seat: str | None) -> bool:
    """Whether a seat holds the secret, or a step has shown it the target or a clue that differs."""
    ours, theirs = hc.view(state, seat), hc.view(other, seat)
    return seat == twin.holder or (ours.target, ours.clues) != (theirs.target, theirs.clues)


def _seen(state: hc.State, seat: str | None, since: int) -> object:
    return hc.visible_events(state, seat, since), hc.view(state, seat)
