"""The JSON forms as types for pydantic, and so for FastAPI. It needs the extra `pydantic`.

Each takes the library's own value or its JSON, is written as `to_json` writes it, and appears in
an OpenAPI page under the names that `huescues schema` gives.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from ._json.convert import action_from_json, to_json
from ._json.received import event_from_json, screen_from_json, view_from_json
from ._json.schema import json_schema
from ._model import actions, events, screen, view

try:
    from pydantic_core import core_schema
except ImportError as error:
    raise ImportError(
        "huescues.pydantic needs pydantic; install huescues with its extra, "
        'as in pip install "path/to/huescues[pydantic]".'
    ) from error

__all__ = ["Action", "ClientAction", "Event", "Screen", "View"]

_definitions = functools.cache(lambda: json_schema()["$defs"])


class _Form:
    """Tells pydantic how to read, write and describe one of the schema's definitions."""

    def __init__(self, name: str, kind: Any, read: Callable[[Any], object]) -> None:
        self._name, self._kind, self._read = name, kind, read

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: data if isinstance(data, self._kind) else self._read(data),
            serialization=core_schema.plain_serializer_function_ser_schema(to_json),
        )

    def __get_pydantic_json_schema__(self, _: object, handler: Any) -> Any:
        begun: set[str] = set()

        def reference(name: str) -> Any:
            """Have pydantic add a definition to its own, and give its way to refer to that."""
            if name in begun:
                return handler(core_schema.definition_reference_schema(f"huescues.{name}"))
            begun.add(name)
            describe = [lambda *_: linked(_definitions()[name])]
            metadata = {"pydantic_js_functions": describe}
            return handler.generate_json_schema.generate_inner(
                core_schema.any_schema(ref=f"huescues.{name}", metadata=metadata)
            )

        def linked(part: Any) -> Any:
            if isinstance(part, list):
                return list(map(linked, part))
            if not isinstance(part, dict):
                return part
            if "$ref" in part:
                return reference(part["$ref"].rpartition("/")[2])
            return {key: linked(value) for key, value in part.items()}

        return reference(self._name)


def _client_action(data: Any) -> Any:
    """Check an action that may lack its player, and keep it as data for the server to complete."""
    action_from_json(data, player=None if isinstance(data, dict) and "player" in data else "")
    return data


ClientAction: TypeAlias = Annotated[dict[str, Any], _Form("ClientAction", (), _client_action)]
"""An action as a client sends it. It stays a dict, for `Room.play` or `action_from_json`."""
Action: TypeAlias = Annotated[actions.Action, _Form("Action", actions.Action, action_from_json)]
Event: TypeAlias = Annotated[events.Event, _Form("Event", events.Event, event_from_json)]
View: TypeAlias = Annotated[view.View, _Form("View", view.View, view_from_json)]
Screen: TypeAlias = Annotated[screen.Screen, _Form("Screen", screen.Screen, screen_from_json)]
