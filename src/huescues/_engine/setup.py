"""Checks and fixes everything that a game begins with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from .._model.board import Board, Square, as_square
from .._model.deck import Card
from .._model.names import check_players
from .._model.numbers import whole_number
from .._model.settings import Settings
from .._model.state import Setup
from .._model.values import VariantSpec
from .._plugins.rulings import HookRulings
from .._words.message import Message, joined
from .._words.printable import is_text
from ..errors import IllegalActionError, PluginError, SetupError, quote
from .rule_sets import rule_set

# These bound the work that one event of a saved game can cause.
MAX_SEED = 1000
_LONGEST_LIST = 10_000
MAX_VARIANTS = 100


def make_setup(
    players: Sequence[str],
    seed: int | str | None,
    first: str | None,
    variants: Iterable[object],
    deck: Iterable[Sequence[Square | str]] | None,
    board: Board | None,
) -> Setup:
    """Check the arguments of `new_game`, and ask the variants for the settings."""
    names = check_players(players)
    instances, specs = resolved(variants)
    check_specs(specs)
    rules = rule_set(instances)
    rulings = rules.rulings
    settings = rulings.settings(names, checked_board(board))
    refuse(table_objections(names, settings))
    refuse([*rules.rivalries, *rulings.objections(names, settings, rules.variants)])
    return Setup(
        players=names,
        first=checked_first(names[0] if first is None else first, names),
        seed=checked_seed(seed),
        deck=checked_deck(deck, settings.board),
        board=board,
        settings=settings,
        specs=specs,
        rules=rules,
    )


def refuse(reasons: list[str]) -> None:
    """Raise if there is any reason not to play."""
    if reasons:
        raise SetupError(joined(dict.fromkeys(reasons)))


def rulings_of(setup: Setup) -> HookRulings:
    """Return the hooks of a game, ready to be asked."""
    if setup.missing:
        name, reason = setup.missing
        raise PluginError(f"This game needs the variant {quote(name)}. {reason}", plugin=name)
    return setup.rules.rulings  # type: ignore[no-any-return]


def _ordered(items: Any, what: str, example: str) -> tuple[Any, ...]:
    if isinstance(items, str | bytes | Set | Mapping) or not isinstance(items, Iterable):
        raise SetupError(f"Give {what} in a list, like {example}, not as {quote(items)}.")
    return tuple(items)


def resolved(variants: Iterable[object]) -> tuple[tuple[Any, ...], tuple[VariantSpec, ...]]:
    """Give the instances and the specs of what a caller names."""
    named = _ordered(variants, "the variants", '["race"]')
    if not named:
        return (), ()
    from .._plugins.options import spec_of
    from .catalog import resolve

    instances = tuple(map(resolve, named))
    specs = tuple(map(spec_of, instances))
    lists = (value for spec in specs for value in spec.options.values() if type(value) is tuple)
    if any(len(value) > _LONGEST_LIST for value in lists):
        raise SetupError(Message("An option lists at most {limit} items.", limit=_LONGEST_LIST))
    return instances, specs


def check_specs(specs: tuple[VariantSpec, ...]) -> None:
    """Refuse a variant that is named twice, and an absurd number of them."""
    if len(specs) > MAX_VARIANTS:
        raise SetupError(f"A game takes at most {MAX_VARIANTS} variants, not {len(specs)}.")
    seen = set()
    for spec in specs:
        if spec.name in seen:
            name = quote(spec.name)
            raise SetupError(Message("The variant {name} is named twice; name it once.", name=name))
        seen.add(spec.name)


def checked_board(board: Board | None) -> Board | None:
    """Refuse what is no board, such as the name of its file."""
    if not isinstance(board, Board | None):
        raise SetupError(f"board is a Board, such as Board.load(path), not {quote(board)}.")
    return board


def checked_first(first: str, players: tuple[str, ...]) -> str:
    """Refuse a first giver who has no seat."""
    if first not in players:
        name = quote(first)
        raise SetupError(Message("The first giver, {name}, is not one of the players.", name=name))
    return players[players.index(first)]


def checked_seed(seed: int | str | None) -> str:
    """Put a seed in its one form, a string."""
    if seed is None:
        import secrets

        return secrets.token_hex(16)
    seed = whole_number(seed)
    text = str(seed) if type(seed) is int and seed.bit_length() < 4 * MAX_SEED else seed
    if isinstance(text, str) and len(text) <= MAX_SEED and is_text(text):
        return str(text)
    raise SetupError(
        f"A seed is an int or a str of up to {MAX_SEED} characters, not {quote(seed)}."
    )


def checked_deck(
    deck: Iterable[Sequence[Square | str]] | None, board: Board
) -> tuple[Card, ...] | None:
    """Read a caller's own cards."""
    if deck is None:
        return None
    try:
        cards = tuple(
            tuple(map(as_square, _ordered(card, "a card's squares", '["A1", "H15"]')))
            for card in _ordered(deck, "the cards", '[["A1", "H15"], ["C3", "P30"]]')
        )
    except IllegalActionError as error:
        raise SetupError(f"In the deck, {error}") from None
    if not cards or not all(cards):
        raise SetupError("A deck needs at least one card, and a card at least one square.")
    for card in cards:
        for square in card:
            if square not in board:
                raise SetupError(f"The deck holds {square}, which is off the board.")
    return cards


def table_objections(players: tuple[str, ...], settings: Settings) -> list[str]:
    """Give the reasons why the engine could not run a game under these settings."""
    reasons: list[str] = []
    if not settings.min_players <= len(players) <= settings.max_players:
        reasons.append(
            Message(
                "This game takes {least} to {most} players, not {given}.",
                least=settings.min_players,
                most=settings.max_players,
                given=len(players),
            )
        )
    markers = 0 if settings.shared_squares else 2 * (len(players) - 1)
    if len(settings.board) < (needed := max(settings.card_size, markers)):
        reasons.append(
            Message(
                "A board of {squares} squares is too small; this game needs {needed}.",
                needed=needed,
                squares=len(settings.board),
            )
        )
    if settings.blind and not settings.shared_squares:
        reasons.append("blind needs shared_squares, or a refused guess would give a marker away.")
    return reasons
