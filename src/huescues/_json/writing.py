"""Turns values into plain JSON data. Every list and dict is new, so the caller may change it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import attrs

from .._engine.legal_actions import LegalActions
from .._model.board import Board, Square, grid
from .._model.events import Planned
from .._model.frozen import FrozenMap, TupleLike
from .._model.quick import dict_maker
from .._model.state import State
from .._model.view import View
from .._plugins.options import spec_of
from ..errors import HuesCuesError, PluginError
from .compact import KEPT_FIELDS, own_fields
from .forms import (
    GENERAL_CODES,
    OMITTED_AT_DEFAULT,
    SQUARES_AS_OBJECTS,
    TAGGED_ONLY_AS_STEPS,
    TAGS,
    has_printed_clues,
)

Write = Callable[[Any], Any]

_PLAIN = (str, int, float, bool, type(None))


class _ByType(dict[type, Write | None]):
    """The function that writes each type, found when it is first needed. A plain one has none."""

    def __init__(self, find: Callable[[type], Write]) -> None:
        super().__init__(dict.fromkeys(_PLAIN))
        self._find = find

    def __missing__(self, cls: type) -> Write:
        found = self[cls] = self._find(cls)
        return found


class Writer:
    """Writes each value by what it is, rather than by its annotation."""

    def __init__(self, *, compact: bool) -> None:
        self._compact = compact
        self._writers = _ByType(self._writer_for)

    def write(self, value: Any) -> Any:
        """Return a value as JSON data, or raise `TypeError`."""
        return value if (write := self._writers[type(value)]) is None else write(value)

    def _writer_for(self, cls: type) -> Write:
        if issubclass(cls, Board):
            return lambda board: [list(row) for row in board._colors]
        if cls is LegalActions:
            return self._legal_actions
        if cls is Planned:
            return self._planned
        if cls is View and self._compact:
            kept = self._object_writer(View, KEPT_FIELDS)
            return lambda view: kept(view) | self._mapping(own_fields(view))
        if issubclass(cls, State):
            raise TypeError("A State holds secrets; send a view of it, or save it with dumps.")
        if getattr(cls, "_holds_secrets", False):
            raise TypeError("A Room holds secrets; send a screen of it, or save it with dumps.")
        if issubclass(cls, str | Square):
            return str
        if issubclass(cls, int):
            return int
        if issubclass(cls, HuesCuesError):
            return self._error
        if attrs.has(cls):
            if isinstance(getattr(cls, "name", None), str):  # No other value has such an attribute.
                return lambda variant: self.write(spec_of(variant))
            if cls.__module__.startswith("huescues."):
                return self._object_writer(cls)
        elif issubclass(cls, Mapping):
            return self._mapping
        elif issubclass(cls, list | tuple | TupleLike):
            return self._list
        raise TypeError(f"{cls.__name__} is not a value of huescues, and has no JSON form.")

    def _object_writer(self, cls: Any, names: Iterable[str] = ()) -> Write:
        tag = {"type": TAGS[cls]} if cls in TAGS and cls not in TAGGED_ONLY_AS_STEPS else {}
        fields, mixed = attrs.fields_dict(cls), SQUARES_AS_OBJECTS.get(cls)
        return dict_maker(
            name=f"compact_{cls.__name__}" if names else cls.__name__,
            start=tag,
            fields={name: self._mixed if name == mixed else None for name in names or fields},
            converters=self._writers,
            defaults={name: fields[name].default for of, name in OMITTED_AT_DEFAULT if of is cls},
            is_left_out={"given": has_printed_clues},
        )

    def _mixed(self, value: Any) -> Any:
        """Write options, answers or a note's value, in which a square must not pass for text."""
        if isinstance(value, Square):
            return {"square": str(value)}
        if isinstance(value, tuple):
            return list(map(self._mixed, value))
        if isinstance(value, Mapping):
            return {str(key): self._mixed(value[key]) for key in value}
        return self.write(value)

    def _mapping(self, items: Mapping[Any, Any]) -> dict[str, Any]:
        writers, data = self._writers, {}
        for key, item in (items._items if type(items) is FrozenMap else items).items():
            data[str(key)] = item if (write := writers[type(item)]) is None else write(item)
        return data

    def _list(self, items: Iterable[Any]) -> list[Any]:
        writers, data = self._writers, []
        for item in items:
            data.append(item if (write := writers[type(item)]) is None else write(item))
        return data

    def _legal_actions(self, actions: LegalActions) -> list[Any]:
        """Write the actions on hundreds of squares without building them first."""
        names = list(_square_names(actions._squares))
        for index in reversed(actions._taken):
            del names[index]
        tag, player = TAGS[actions._kind], str(actions._player)
        on_squares = [{"type": tag, "player": player, "square": name} for name in names]
        return on_squares + self._list(actions._others)

    def _planned(self, event: Planned) -> dict[str, Any]:
        steps = [{"type": TAGS[type(step)], **self.write(step)} for step in event.steps or ()]
        return {"type": TAGS[Planned], "steps": None if event.steps is None else steps}

    def _error(self, error: HuesCuesError) -> dict[str, Any]:
        general = next(code for cls, code in GENERAL_CODES.items() if isinstance(error, cls))
        return {
            "type": "error",
            "code": getattr(error, "code", general),
            "message": _blamed(error) if isinstance(error, PluginError) else str(error),
            "violations": self.write(getattr(error, "violations", ())),
        }


def _blamed(error: PluginError) -> str:
    """Name the plugin and the hook alone, since what the hook raised may hold a secret."""
    who = f"The plugin {error.plugin}" if error.plugin else "A plugin"
    return f"{who} failed in {error.hook}." if error.hook else f"{who} is faulty or missing."


def _square_names(squares: tuple[Square, ...]) -> tuple[str, ...]:
    if squares:
        size = squares[-1].row + 1, squares[-1].column + 1
        if len(squares) == size[0] * size[1] and squares == grid(*size):
            return _grid_names(*size)
    return tuple(map(str, squares))


@functools.lru_cache(maxsize=16)
def _grid_names(rows: int, columns: int) -> tuple[str, ...]:
    return tuple(map(str, grid(rows, columns)))
