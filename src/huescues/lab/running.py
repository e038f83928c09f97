"""Checks a run's arguments, and shares its games out."""

from __future__ import annotations

import operator
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Executor, Future
from contextlib import closing
from typing import Any

import huescues as hc
from huescues.bots import LexiconBot

from .agents import Agent, Factory
from .batches import Batch, Run, Tally, play_batch
from .estimates import Sums
from .games import seats
from .report import Report, summarize

_BATCH = 20
_MOST_PLAYERS = 1000


def simulate(
    *,
    games: int = 1000,
    players: int = 4,
    seed: int | str = 1,
    variants: Iterable[object] = (),
    board: hc.Board | None = None,
    bots: Mapping[int, Callable[[int], Agent]] | None = None,
    imprecision: float = 1.0,
    max_rounds: int = 200,
    executor: Executor | None = None,
    max_pending: int = 64,
    progress: Callable[[int], object] | None = None,
    on_game: Callable[[hc.State], object] | None = None,
) -> Report:
    """Have bots play the printed rules and some house rules on the same seeds, and compare them.

    The report is the same whichever executor plays the games, and memory does not grow with
    their number.

    Args:
        games: How many to play under each set of rules.
        players: How many bots sit at the table. The first seat gives first.
        seed: Fixes the cards and the bots' luck.
        variants: House rules, as `new_game` takes them. They are played together, as one set of
            rules. For an executor with other processes they must pickle.
        board: Your own colors, for the games under both sets of rules.
        bots: Your own agents, by seat from 1. Each is a factory, called for every game with an int
            as its seed, that returns anything with `choices(view)`, as `LexiconBot` has. Each game
            is played again with `LexiconBot` in these seats, to compare with. For an executor with
            other processes the factories must pickle.
        imprecision: As `LexiconBot` takes it; at 1 the bots miss about as people do.
        max_rounds: A game that would go on longer is stopped, and counted as capped.
        executor: Where to play; by default in this thread. It is left running.
        max_pending: How many batches of 20 games the executor is given at a time. Raise it for
            more than about 30 workers.
        progress: Called in this thread after each batch, with how many games it held.
        on_game: Called in this thread with each game's last state, seed by seed, and the printed
            game before the variant's. A capped game comes as far as it got. The games that
            `LexiconBot` plays in your agents' seats are left out.

    Raises:
        SetupError: If an argument is wrong, before any game is played; or if the variants refuse
            all of `LexiconBot`'s clues.
        PluginError: If a variant is faulty.
        AgentError: If an agent raises an exception, or has no legal choice.
    """
    games, players = _count("games", games), _count("players", players)
    max_rounds, max_pending = _count("max_rounds", max_rounds), _count("max_pending", max_pending)
    if players > _MOST_PLAYERS:
        raise hc.SetupError(f"players must be at most {_MOST_PLAYERS}.")
    if seed is None:
        raise hc.SetupError("A simulation needs a seed: an int or a str.")
    if (whole := _whole(imprecision)) is not None:
        imprecision = whole
    LexiconBot(seed, imprecision=imprecision)
    if isinstance(variants, str | Mapping) or not isinstance(variants, Iterable):
        raise hc.SetupError('variants is a list, such as ["race:points=30"].')
    if not (on_game is None or callable(on_game)):
        raise hc.SetupError(f"on_game is a function that takes a state, not {on_game!r:.40}.")

    variants = tuple(variants)
    specs = hc.view(hc.new_game(seats(players), seed=seed, variants=variants, board=board)).variants
    columns = {"printed": ()} if _printed_rules_seat(players, board) else {}
    run = Run(
        players=players,
        seed=str(seed),
        imprecision=float(imprecision),
        max_rounds=max_rounds,
        board=board,
        columns={**columns, "variant": variants} if variants else columns,
        bots=_checked_bots({} if bots is None else bots, players),
        keeps_states=on_game is not None,
    )
    total: Tally = defaultdict(Sums)
    with closing(_batches(run, games, executor, max_pending)) as batches:
        for done, (tally, states) in zip(range(0, games, _BATCH), batches, strict=True):
            for key, sums in tally.items():
                total[key].merge(sums)
            if on_game is not None:
                for state in states:
                    on_game(state)
            if progress is not None:
                progress(min(_BATCH, games - done))
    return summarize(run, games, specs, total)


def _whole(value: Any) -> int | None:
    """Turn an integer of any type, such as `numpy.int64`, into an int. A bool is none."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def _count(name: str, value: object) -> int:
    if (count := _whole(value)) is None or count < 1:
        raise hc.SetupError(f"{name} must be a whole number from 1, not {value!r:.40}.")
    return count


def _checked_bots(bots: Mapping[int, Factory], players: int) -> dict[int, Factory]:
    """Return the factories by seat from 0."""
    if not isinstance(bots, Mapping):
        raise hc.SetupError("bots maps seats to factories, such as {1: MyAgent}.")
    for seat, factory in bots.items():
        if not 1 <= (_whole(seat) or 0) <= players:
            raise hc.SetupError(f"An agent's seat is from 1 to {players}, not {seat!r:.40}.")
        if not callable(factory):
            raise hc.SetupError(
                f"Seat {seat} needs a class or function that makes an agent from a seed, "
                f"not {factory!r:.60}."
            )
    return {int(seat) - 1: bots[seat] for seat in sorted(bots)}


def _printed_rules_seat(players: int, board: hc.Board | None) -> bool:
    """Whether there is a printed game to compare with; a house rule may seat fewer or more."""
    try:
        hc.new_game(seats(players), seed=0, board=board)
    except hc.SetupError:
        return False
    return True


def _batches(
    run: Run, games: int, executor: Executor | None, max_pending: int
) -> Generator[Batch, None, None]:
    """Yield each batch's outcome, in order."""
    spans = ((start, min(start + _BATCH, games)) for start in range(0, games, _BATCH))
    if executor is None:
        yield from (play_batch(run, *span) for span in spans)
        return
    # Executor.map would submit every batch at once.
    pending: deque[Future[Batch]] = deque()
    try:
        for span in spans:
            if len(pending) == max_pending:
                yield pending.popleft().result()
            pending.append(executor.submit(play_batch, run, *span))
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
