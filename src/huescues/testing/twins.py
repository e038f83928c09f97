"""Makes a game's twins: the same game, but for one secret of one round."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import attrs

import huescues as hc

from .clues import legal_clue
from .draws import Draws
from .faults import Game
from .script import code_of
from .trials import Trial

A_CLUE = "a hidden clue"
_MADE_BY_A_MOVE = ("the target", "a secret answer", A_CLUE, "a blind marker")
# The first rounds, the last, and one other are tried, as each may take a replay of the game.
_FIRST_ROUNDS = 2
_DRAWS_IN_A_ROUND = 2


class Twin(NamedTuple):
    """A game that differs from another in one secret.

    Attributes:
        secret: What differs, in words.
        holders: The seats that may know it.
        change: How it differs, in words.
        round: The number of the round that the secret belongs to.
        moves: After how many moves the games first differ.
        state: The twin after those moves.
        later: Its moves from there on.
    """

    secret: str
    holders: frozenset[str]
    change: str
    round: int
    moves: int
    state: hc.State
    later: Sequence[hc.Action]


def twins(trial: Trial, game: Game, draws: Draws) -> Iterator[Twin]:
    """Change each kind of secret that some of a game's rounds have."""
    rng, last = Random(trial.seed), game.trail[-1].round
    makers: list[Callable[[], Twin | None]] = []
    made = _draws_of_secrets(trial, game, draws)
    for number in sorted({*range(1, _FIRST_ROUNDS + 1), rng.randint(1, last), last}):
        places = [place for place, state in enumerate(game.trail) if is_in(state, number)]
        if places:
            for secret in _MADE_BY_A_MOVE:
                makers.append(functools.partial(_other_move, secret, trial, game, places, rng))
            makers.append(functools.partial(_other_card, trial, game, places, rng))
        own = [(place, draw) for place in places for draw in made.get(place, ())]
        for place, draw in rng.sample(own, min(len(own), _DRAWS_IN_A_ROUND)):
            makers.append(functools.partial(_other_draw, trial, game, draws, place, draw))
    for make in makers:
        # A changed secret may make a clue illegal, or meet a fault that other games will find.
        with contextlib.suppress(hc.HuesCuesError):
            if twin := make():
                yield twin


def is_in(state: hc.State, number: int) -> bool:
    """Whether a round is under way."""
    return state.round == number > len(state.history)


def _secret_in(state: hc.State, action: hc.Action) -> str | None:
    """Name the secret that a move makes."""
    match action, *state.plan[:1]:
        case hc.Choose(), _:
            return "the target"
        case hc.Answer(question=question), hc.steps.Ask(name=name, secret=True) if name == question:
            return "a secret answer"
        case hc.GiveClue(), hc.steps.SayClue(visible_to=tuple()):
            return A_CLUE
        case hc.Guess(), _ if state.settings.blind:
            return "a blind marker"
    return None


def _other_move(
    secret: str, trial: Trial, game: Game, places: list[int], rng: Random
) -> Twin | None:
    """Change a move of the round whose states are at these places, if one made such a secret."""
    played = [place for place in places if place < len(game.played)]
    if not (played := [p for p in played if _secret_in(game.trail[p], game.played[p]) == secret]):
        return None
    place = rng.choice(played)
    state, action = game.trail[place], game.played[place]
    if isinstance(action, hc.GiveClue):
        text = legal_clue(state, rng.randrange, trial.rules.texts, player=action.player)
        others: list[hc.Action] = [] if text is None else [attrs.evolve(action, text=text)]
    else:
        question = getattr(action, "question", None)
        legal = hc.legal_actions(state, action.player)
        others = [one for one in legal if getattr(one, "question", None) == question]
    if not (others := [other for other in others if other != action]):
        return None
    other = rng.choice(others)
    return Twin(
        secret=secret,
        holders=frozenset([action.player]),
        change=f"with {code_of(other)} in place of {code_of(action)}",
        round=state.round,
        moves=place + 1,
        state=hc.apply(state, other),
        later=game.played[place + 1 :],
    )


def _other_card(trial: Trial, game: Game, places: list[int], rng: Random) -> Twin | None:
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
    twin = functools.reduce(hc.apply, game.played[: places[0]], twin)
    return Twin(
        secret="the card",
        holders=frozenset([start.giver]),
        change=f"if the card of round {start.round} is {', '.join(map(str, twin.card))}",
        round=start.round,
        moves=places[0],
        state=twin,
        later=[
            attrs.evolve(move, square=moved[move.square]) if type(move) is hc.Choose else move
            for move in game.played[places[0] :]
        ],
    )


def _draws_of_secrets(trial: Trial, game: Game, draws: Draws) -> dict[int, range]:
    """Give the draws that led to each of the game's states, if any may have made a secret."""
    if draws.are_made and any(map(_drawn_secret, game.trail[-1].events)):
        with contextlib.suppress(hc.HuesCuesError):
            return dict(enumerate(draws.made_by_move(trial, game.played)))
    return {}


def _drawn_secret(event: hc.Event) -> tuple[str, tuple[str, ...]] | None:
    """Name the secret that a variant made with an event, and those who may know it."""
    match event:
        case hc.Noted(note=hc.Note(key=key, visible_to=tuple(readers))):
            return f"the secret note {key!r}", readers
        case hc.TargetSet():
            return "the target", ()
    return None


def _other_draw(trial: Trial, game: Game, draws: Draws, place: int, draw: int) -> Twin | None:
    """Change a draw of the move that led to this place, if a secret then changes too."""
    state, twin = game.trail[place], draws.game(trial, game.played[:place], changed=draw)
    since = len(game.trail[place - 1].events) if place else 0
    ours, theirs = state.events[since:], twin.events[since:]
    changed = (event for event in (*ours, *theirs) if (event in ours) != (event in theirs))
    if not (secrets := list(filter(None, map(_drawn_secret, changed)))):
        return None
    return Twin(
        secret=secrets[0][0],
        holders=frozenset(reader for _, readers in secrets for reader in readers),
        change="if random draws another",
        round=state.round,
        moves=place,
        state=twin,
        later=game.played[place:],
    )
