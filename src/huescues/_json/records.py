"""Saved games: the set-up and the events, as one JSON object."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from .._engine import setup as setups
from .._engine.rule_sets import rule_set
from .._files import write_atomically
from .._model.board import Board, Square
from .._model.events import Event
from .._model.names import recorded_name_fault
from .._model.settings import Settings, setting_fault
from .._model.state import Setup, State, require_state
from .._model.values import VariantSpec
from .._plugins.options import variant_name
from .._plugins.rulings import HookRulings
from ..errors import PluginError, RecordError, SetupError, quote
from .convert import to_json
from .parse import MAX_BYTES, Source, parse, require_small
from .reading import ShapeError, structure, whole
from .replay import replay
from .variants import instance_for, plugin_names

FORMAT = "huescues"
VERSION = 4
LATER_SETTINGS = {"drop_in": 2, "pause": 3}
"""The version that brought each. They are off in older records, whose events need no change."""

# Format 1 does not list its plugins. They are its variants that have none of these names.
_BUILT_INTO_0_1 = frozenset(
    {
        "best-marker",
        "blind",
        "board",
        "coop",
        "dealt",
        "free-pick",
        "kids",
        "language",
        "length",
        "race",
        "scoring",
        "shared-squares",
        "simultaneous",
        "spoken",
        "strict",
        "taboo",
        "teams",
        "themes",
        "tie-breaks",
        "words",
    }
)


@attrs.frozen(kw_only=True)
class Record:
    """A saved game. It holds every secret, the seed included."""

    format: str
    version: int
    players: tuple[str, ...]
    first: str
    seed: str
    deck: tuple[tuple[Square, ...], ...] | None
    board: Board | None = None
    variants: tuple[VariantSpec, ...]
    plugins: tuple[str, ...] = ()
    settings: Settings
    events: tuple[Event, ...]


class _UnverifiableError(RecordError, PluginError):
    """A plugin is missing or failed. Either the plugin or the record may be at fault."""


def dumps(state: State) -> str:
    """Write a game as JSON text, with one event to a line. It holds every secret.

    Raises:
        RecordError: If the text would be over 16 MiB, and so could not be opened again.
    """
    fields = as_data(state)
    events = ",\n  ".join(map(json.dumps, fields.pop("events")))
    head = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in fields.items())
    text = f'{{\n{head} "events": [\n  {events}\n ]\n}}\n'
    require_small(text)
    return text


def as_data(state: State) -> dict[str, Any]:
    """Give a game's record as JSON data."""
    require_state(state)
    return head_of(state) | {"events": events_as_data(state.events)}


def events_as_data(events: Iterable[Event]) -> list[dict[str, Any]]:
    """Give some events as a record has them."""
    written: list[dict[str, Any]] = to_json(tuple(events))
    for event in written:  # These are no part of the format, and opening works them out again.
        event.pop("offer", None)
        event.pop("played_out", None)
    return written


def head_of(state: State) -> dict[str, Any]:
    """Give a game's record without any events."""
    setup = state._setup
    record = Record(
        format=FORMAT,
        version=VERSION,
        players=setup.players,
        first=setup.first,
        seed=setup.seed,
        deck=setup.deck,
        board=setup.board,
        variants=setup.specs,
        plugins=plugin_names(state.variants),
        settings=setup.settings,
        events=(),
    )
    fields: dict[str, Any] = to_json(record)
    return {key: value for key, value in fields.items() if value or key not in ("plugins", "board")}


def loads(text_or_bytes: Source, *, verify: bool = False, variants: Iterable[type] = ()) -> State:
    """Open a game from JSON text.

    No rule hook runs: the events must form a possible game, and recorded rulings are trusted. If a
    variant is not available the game still opens, and `apply` raises `PluginError`.

    Args:
        text_or_bytes: A record, as `dumps` wrote it, as an editor saved it again, or as
            the dict that a database's JSON column gives.
        verify: Judge the settings, clues, scores and ending again, by today's rules and plugins.
        variants: Variant classes that are not installed.

    Raises:
        RecordError: If the record is damaged, impossible or from a later release, or with `verify`
            if a ruling differs or a variant is not available.
    """
    return opened(parse(text_or_bytes), variants, verify=verify)


def opened(data: object, variants: Iterable[type], *, verify: bool = False) -> State:
    """Open a game from JSON data that has been parsed, as `loads` does from text."""
    supplied = {variant_name(cls): cls for cls in variants}
    try:
        record = _read(data)
        setup = _setup(record, supplied)
        return replay(setup, record.events, _verified_rulings(setup) if verify else None)
    except PluginError as error:
        unverifiable = _UnverifiableError(f"variants: the record cannot be verified. {error}")
        unverifiable.plugin, unverifiable.hook = error.plugin, error.hook
        raise unverifiable from error


def continued(state: State, data: object) -> State:
    """Go on from a state by a record's further events, which are checked as `loads` checks them."""
    try:
        events = structure(data, tuple[Event, ...])
    except ShapeError as error:
        raise RecordError(f"events: {error}") from None
    return replay(state._setup, events, None, state) if events else state


def save(state: State, path: str | os.PathLike[str]) -> None:
    """Write a game to a file. If that fails or is interrupted, the previous file stays whole.

    A new file is readable by its owner alone, since it holds the secrets.

    Raises:
        OSError: If the file cannot be written; `PermissionError` if it is read-only.
    """
    write_atomically(path, dumps(state).encode("ascii"))


def load(
    path: str | os.PathLike[str], *, verify: bool = False, variants: Iterable[type] = ()
) -> State:
    """Open a game from a file, as `loads` does from text."""
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return loads(data, verify=verify, variants=variants)
    except RecordError as error:
        error.args = (f"{os.fspath(path)}: {error}",)
        raise


def version_of(data: Any, format: str, latest: int, what: str) -> int:
    """Give the version of a saved game or room, having checked that this release reads it."""
    if not isinstance(data, dict) or data.get("format") != format:
        raise RecordError(f'format: this is not a saved {what}; one has "format": "{format}".')
    version = whole(data.get("version"))
    if type(version) is not int or version < 1:
        raise RecordError(f"version: expected a whole number from 1, not {quote(version)}.")
    if version > latest:
        raise RecordError(
            f"version: this record is of version {quote(version)}, but this release reads only up "
            f"to {latest}; upgrade huescues."
        )
    return version


def _read(data: Any) -> Record:
    version = version_of(data, FORMAT, VERSION, "game")
    try:
        record: Record = structure(data, Record)
    except ShapeError as error:
        raise RecordError(str(error)) from None
    if version == 1:
        names = (spec.name for spec in record.variants)
        record = attrs.evolve(record, plugins=tuple(n for n in names if n not in _BUILT_INTO_0_1))
    for field in attrs.fields(Settings):
        if field.name not in data["settings"] and version >= LATER_SETTINGS.get(field.name, 1):
            raise RecordError(f"settings.{field.name}: this field is missing.")
        if fault := setting_fault(field.name, getattr(record.settings, field.name)):
            raise RecordError(f"settings: {fault}")
    return record


@contextlib.contextmanager
def _checking(field: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise RecordError(f"{field}: {error}") from None


def _setup(record: Record, supplied: dict[str, type]) -> Setup:
    with _checking("players"):
        seated: set[str] = set()
        for name in record.players:
            if fault := recorded_name_fault(name, seated):
                raise SetupError(fault)
            seated.add(name)
    with _checking("settings"):
        setups.refuse(setups.table_objections(record.players, record.settings))
    with _checking("first"):
        first = setups.checked_first(record.first, record.players)
    with _checking("seed"):
        setups.checked_seed(record.seed)
    with _checking("deck"):
        setups.checked_deck(record.deck, record.settings.board)
    with _checking("variants"):
        setups.check_specs(record.variants)
    if unknown := set(record.plugins) - {spec.name for spec in record.variants}:
        raise RecordError(f"plugins: {quote(min(unknown))} is not one of the variants.")
    instances, missing = [], None
    for spec in record.variants:
        instance, reason = instance_for(spec, supplied.get(spec.name), spec.name in record.plugins)
        instances.append(instance)
        if reason is not None and missing is None:
            missing = spec.name, reason
    return Setup(
        players=record.players,
        first=first,
        seed=record.seed,
        deck=record.deck,
        board=record.board,
        settings=record.settings,
        specs=record.variants,
        rules=rule_set(tuple(instances)),
        missing=missing,
    )


def _verified_rulings(setup: Setup) -> HookRulings:
    rulings = setups.rulings_of(setup)
    with _checking("board"):
        settings = rulings.settings(setup.players, setup.board)
    for field in attrs.fields(Settings):
        found, due = getattr(setup.settings, field.name), getattr(settings, field.name)
        if found != due and not _is_older_knockout(setup, field.name):
            raise RecordError(
                f"settings.{field.name}: the record has {quote(found)}, "
                f"but the rules give {quote(due)}."
            )
    with _checking("variants"):
        setups.refuse(rulings.objections(setup.players, settings, setup.rules.variants))
    return rulings


def _is_older_knockout(setup: Setup, setting: str) -> bool:
    """Format 2 saved `knockout` with `min_players` 3; it is 2 now."""
    is_knockout = any(spec.name == "knockout" for spec in setup.specs)
    return setting == "min_players" and is_knockout and setup.settings.min_players == 3
