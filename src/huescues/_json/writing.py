"""Turns values into plain JSON data. Every list and dict is new, so the caller may change it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from .._engine.legal_actions import LegalActions
from .._model.board import Board, Square, grid
from .._model.events import Planned
from .._model.frozen import TupleLike
from .._model.state import State
from .._model.view import View
from ..errors import HuesCuesError, PluginError
from .compact import compact_fields
from .forms import GENERAL_CODES, OMITTED_AT_DEFAULT, TAGGED_ONLY_AS_STEPS, TAGS, has_printed_clues

Write = Callable[[Any], Any]

_PLAIN = frozenset({str, int, float, bool, type(None)})


class Writer:
    """Writes each value by what it is, rather than by its annotation."""

    def __init__(self, *, compact: bool) -> None:
        self._by_class: dict[type, Write] = {
            Square: str,
            Board: lambda board: [list(row) for row in board._colors],
            LegalActions: self._legal_actions,
            Planned: self._planned,
        }
        if compact:
            self._by_class[View] = lambda view: self._mapping(compact_fields(view))

    def write(self, value: Any) -> Any:
        """Return a value as JSON data, or raise `TypeError`."""
        cls = type(value)
        if cls in _PLAIN:
            return value
        if cls not in self._by_class:
            self._by_class[cls] = self._writer_for(cls)
        return self._by_class[cls](value)

    def _writer_for(self, cls: type) -> Write:
        for base in cls.__mro__:
            if base in (Square, Board):
                return self._by_class[base]
        if issubclass(cls, State):
            raise TypeError("A State holds secrets; send a view of it, or save it with dumps.")
        if getattr(cls, "_holds_secrets", False):
            raise TypeError("A Room holds secrets; send a screen of it, or save it with dumps.")
        if issubclass(cls, str):
            return str
        if issubclass(cls, int):
            return int
        if issubclass(cls, HuesCuesError):
            return self._error
        if attrs.has(cls):
            if cls.__module__.startswith("huescues."):
                return self._object_writer(cls)
        elif issubclass(cls, Mapping):
            return self._mapping
        elif issubclass(cls, list | tuple | TupleLike):
            return lambda items: [one if type(one) in _PLAIN else self.write(one) for one in items]
        raise TypeError(f"{cls.__name__} is not a value of huescues, and has no JSON form.")

    def _object_writer(self, cls: Any) -> Write:
        tag = {"type": TAGS[cls]} if cls in TAGS and cls not in TAGGED_ONLY_AS_STEPS else {}
        names = [field.name for field in attrs.fields(cls) if field.name != "given"]
        fields = [attrs.fields_dict(cls)[name] for name in names]
        optional = [field for field in fields if (cls, field.name) in OMITTED_AT_DEFAULT]
        write, has_clues = self.write, (cls, "given") in OMITTED_AT_DEFAULT

        def write_object(value: Any) -> dict[str, Any]:
            data = tag.copy()
            for name in names:
                item = getattr(value, name)
                data[name] = item if type(item) in _PLAIN else write(item)
            for field in optional:
                if data[field.name] is field.default:
                    del data[field.name]
            if has_clues and not has_printed_clues(value):
                data["given"] = write(value.given)
            return data

        return write_object

    def _mapping(self, items: Mapping[Any, Any]) -> dict[str, Any]:
        return {str(key): self.write(value) for key, value in items.items()}

    def _legal_actions(self, actions: LegalActions) -> list[Any]:
        """Write the actions on hundreds of squares without building them first."""
        names = list(_square_names(actions._squares))
        for index in reversed(actions._taken):
            del names[index]
        tag, player = TAGS[actions._kind], str(actions._player)
        on_squares = [{"type": tag, "player": player, "square": name} for name in names]
        return on_squares + list(map(self.write, actions._others))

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
