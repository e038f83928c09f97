"""Writes the pages of the API reference from the docstrings. `update_docs.py` runs it."""

from __future__ import annotations

import enum
import inspect
import re
import typing
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import attrs

import huescues as hc


def members_of(union: Any) -> str:
    """Name the classes of a union."""
    return " ".join(cls.__name__ for cls in typing.get_args(union))


# For each page, its title and the names of `huescues` that it holds.
PAGES = {
    "playing": (
        "Playing",
        "new_game apply undo legal_actions check_clue check_players State Phase Round GivenClue "
        "Marker Square Board dumps loads save load",
    ),
    "actions": (
        "Actions and events",
        f"Action {members_of(hc.Action)} Event {members_of(hc.Event)}",
    ),
    "frontends": (
        "Frontends and errors",
        "view visible_events View sides advise Table action_from_text action_from_json to_json "
        "view_from_json event_from_json json_schema "
        "HuesCuesError SetupError IllegalActionError RecordError PluginError",
    ),
    "variants": (
        "Variants",
        "hookimpl Settings SettingsChanges Points Award Note Clue Violation Message clue_words "
        "clue_spellings "
        "Language Option Value VariantSpec installed_variants VariantInfo OptionInfo",
    ),
}
MODULES = ("steps", "hosting", "narration", "render", "testing", "bots", "daily", "lab")
_LINE = 96
# Aliases that cannot be imported, and what the reference shows in their place.
ALIASES = {
    "User": "str | int",
    "Source": "str | bytes | memoryview | dict",
    "Layout": "Literal['wide', 'tall', 'card', 'close']",
    "Color": "Literal['truecolor', '256', 'none']",
    "PlainValue": "Value",
    "Ending": "Literal['too-few', 'tie-break', 'laps', 'house-rule']",
    "Placed": "Square | None",
}
_TYPES = {
    "Option": "The type of an answer to a question: a bool, an int, a str or a `Square`.",
    "Value": "The type of a note's value: `None`, an `Option` or a tuple of them.",
}


def markdown(documented: object) -> str:
    """Turn a docstring's sections, such as `Args:`, into lists."""
    text = inspect.cleandoc(documented.__doc__ or "")
    text = re.sub(r"\n {8}", " ", text)
    text = re.sub(r"^    (\*{0,2}\w+): ", r"- `\1`: ", text, flags=re.MULTILINE)
    text = re.sub(r"^([A-Z]\w+):\n", r"**\1**\n\n", text, flags=re.MULTILINE)
    return re.sub(r"^    ", "", text, flags=re.MULTILINE)


class Verbatim(str):
    """Text that a signature shows without quotes."""

    __repr__ = str.__str__


def annotation(kind: Any) -> Any:
    """Show an annotation as the source spells it."""
    if kind is inspect.Parameter.empty:
        return kind
    text = kind if isinstance(kind, str) else inspect.formatannotation(kind)
    return Verbatim(re.sub(r"\w+", lambda word: ALIASES.get(word[0], word[0]), text))


def signature(name: str, function: Any) -> str:
    """Write how a function or a class is called."""
    found = inspect.signature(function)
    parameters = [
        p.replace(
            annotation=annotation(p.annotation),
            default=Verbatim("...") if p.default is attrs.NOTHING else p.default,
        )
        for p in found.parameters.values()
        if p.name not in ("self", "cls")
    ]
    call = str(inspect.Signature(parameters))
    is_plain = inspect.isclass(function) or found.return_annotation is found.empty
    result = "" if is_plain else f" -> {annotation(found.return_annotation)}"
    if len(name + call + result) > _LINE:
        lines = [str(p) for p in parameters]
        keywords = [i for i, p in enumerate(parameters) if p.kind is p.KEYWORD_ONLY]
        if keywords:
            lines.insert(keywords[0], "*")
        call = "(\n" + "".join(f"    {line},\n" for line in lines) + ")"
    return f"```text\n{name}{call}{result}\n```"


def class_entry(name: str, cls: type) -> Iterator[str]:
    """Describe a class, with its own methods and properties."""
    if issubclass(cls, enum.Enum):
        yield markdown(cls)
        yield ", ".join(f"`{member.name}` (`{member.value}`)" for member in cls)
        return
    is_built = attrs.has(cls) or {"__init__", "__new__"} & vars(cls).keys()
    if is_built and cls is not hc.State and typing.Protocol not in cls.__bases__:
        yield signature(name, cls)
    yield markdown(cls)
    for key, member in vars(cls).items():
        if key.startswith("_") or key == "check_invariants":  # That one is for Hypothesis.
            continue
        if isinstance(member, property):
            yield f"### `{name}.{key}`\n\n{markdown(member)}"
        elif inspect.isfunction(member) or isinstance(member, staticmethod | classmethod):
            method = getattr(cls, key)
            yield f"### `{name}.{key}`\n\n{signature(key, method)}\n\n{markdown(method)}"


def entry(module: Any, name: str) -> Iterator[str]:
    """Describe one public name, a paragraph at a time."""
    thing = getattr(module, name)
    yield f"## `{name}`"
    if inspect.isclass(thing):
        yield from class_entry(name, thing)
    elif inspect.isfunction(thing):
        yield from (signature(name, thing), markdown(thing))
    elif name in _TYPES:
        yield _TYPES[name]
    elif thing is hc.hookimpl:
        yield "Marks a method or a function as the implementation of a [hook](../hooks.md)."
    else:
        listed = ", ".join(f"`{member}`" for member in members_of(thing).split())
        yield f"Any of {listed}. Later releases may add more."


def page(title: str, module: Any, names: list[str], *introduction: str) -> str:
    """Write one page."""
    notice = "<!-- Made from the docstrings by scripts/docs/update_docs.py. -->"
    entries = [paragraph for name in names for paragraph in entry(module, name)]
    return "\n\n".join([f"# {title}", notice, *introduction, *entries]) + "\n"


def pages() -> dict[str, str]:
    """Write every page, by its file's stem."""
    made = {stem: page(title, hc, names.split()) for stem, (title, names) in PAGES.items()}
    for name in MODULES:
        module = import_module(f"huescues.{name}")
        made[name] = page(f"`huescues.{name}`", module, module.__all__, markdown(module))
    return made
