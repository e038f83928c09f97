"""What is public is a promise: `api.txt` may gain lines, and must never lose one."""

import argparse
import ast
import builtins
import collections.abc
import concurrent.futures
import enum
import inspect
import os
import random
import re
import subprocess
import sys
import typing
from importlib import import_module
from pathlib import Path

import attrs
import pytest

import huescues as hc
from huescues import cli
from huescues._plugins import hookspecs

PACKAGES = (
    "bots",
    "daily",
    "hosting",
    "lab",
    "pydantic",
    "narration",
    "render",
    "steps",
    "testing",
)
MODULES = ["huescues", *(f"huescues.{name}" for name in PACKAGES)]
SOURCE = Path(hc.__file__).parent


def parameters(name, function):
    """Give a line to each parameter, so that adding an optional one changes no other line."""
    yield f"{name}()"
    for place, p in enumerate(inspect.signature(function).parameters.values()):
        keyword = p.kind is p.KEYWORD_ONLY
        label = "_" if p.kind is p.POSITIONAL_ONLY else p.name
        default = "" if p.default is p.empty else f"={p.default!r}"
        yield f"{name}({'*' if keyword else place}, {label}{default})"


def members(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("huescues")]
    bases = [base.__name__ for base in cls.__mro__[1:] if issubclass(base, Exception)]
    yield f"{name}({', '.join(bases)})" if bases else name
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in cls)
        return
    if (
        attrs.has(cls) or {"__init__", "__new__", "on_start"} & vars(cls).keys()
    ) and cls is not hc.State:
        yield from parameters(name, cls)
    for base in ours:
        for key in [*vars(base), *inspect.get_annotations(base)]:
            if not key.startswith("_") and key not in ("TestCase", "check_invariants"):
                member = getattr(cls, key, None)
                routine = inspect.isfunction(member) or inspect.ismethod(member)
                yield from parameters(f"{name}.{key}", member) if routine else [f"{name}.{key}"]


def json_fields():
    for name, definition in hc.json_schema()["$defs"].items():
        for key, shape in definition.get("properties", {}).items():
            yield f"json {name}.{key}" + (f" = {shape['const']}" if key == "type" else "")


def promises():
    for module in map(import_module, MODULES):
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value):
                yield from members(name, value)
            else:
                yield from parameters(name, value) if inspect.isfunction(value) else [name]
    for name, hook in vars(hookspecs).items():
        if name.startswith("huescues_"):
            yield from parameters(f"hook {name}", hook)
    for info in hc.installed_variants():
        if info.package == "huescues":
            yield f"variant {info.name}"
            yield from (f"variant {info.name}:{o.name}={o.default!r}" for o in info.options)
    for command in cli.COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"huescues.cli.{command}").configure(parser)
        for argument in parser._actions:
            yield f"command {command} {' '.join(argument.option_strings) or argument.metavar}"
    yield from json_fields()


def test_the_public_api_is_pinned():
    pinned, found = (
        set(Path(__file__).with_name("api.txt").read_text().splitlines()),
        set(promises()),
    )
    assert not pinned - found, "This breaks programs:\n" + "\n".join(sorted(pinned - found))
    assert not found - pinned, "Add to api.txt:\n" + "\n".join(sorted(found - pinned))


def borrowed_names(package):
    """List each name that a package takes from the rest of the library, and its module."""
    for path in (SOURCE / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level != 1:
                module = "huescues." * bool(node.level) + (node.module or "")
                if module.startswith("huescues"):
                    yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "hc":
                yield "huescues", node.attr


@pytest.mark.parametrize("package", ["_house", "cli", "bots", "lab", "render", "testing"])
def test_these_packages_need_only_public_names(package):
    borrowed = list(borrowed_names(package))
    private = [
        name
        for module, name in borrowed
        if name not in import_module(module if module in MODULES else "huescues").__all__
        and module not in ("huescues._files", "huescues._marks")  # They know nothing of the game.
        and not module.startswith("huescues._authoring")  # It is the inside of two commands.
        and name not in (*hc.steps.__all__, *import_module("huescues.render").__all__)
    ]
    assert borrowed
    assert not private


def test_a_plain_game_imports_nothing_heavy():
    script = """if True:
        import sys, huescues as hc
        state = hc.new_game(["Ana", "Ben", "Cy"])
        hc.view(hc.apply(state, hc.Choose("Ana", state.card[0])))
        print(*sys.modules)
    """
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    heavy = {
        "cattrs",
        "huescues.hosting",
        "hypothesis",
        "importlib.metadata",
        "huescues.render",
        "huescues._house",
    }
    assert "huescues._engine.play" in loaded
    assert not loaded & heavy


def test_the_package_exports_all_that_it_imports_and_nothing_that_it_lacks():
    nodes = ast.walk(ast.parse((SOURCE / "__init__.py").read_text("utf-8")))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.level]
    imported = {alias.name for node in imports for alias in node.names} - {"accept_null"}
    assert imported == set(hc.__all__)
    assert [name for name in dir(hc) if not hasattr(hc, name)] == []
    assert not hasattr(hc, "nonesuch")


def test_the_reference_shows_only_types_that_can_be_imported():
    standard = [typing, collections.abc, builtins, random, os, concurrent.futures]
    known = {name for module in standard for name in dir(module)} | {"SearchStrategy"}
    known.update(*(import_module(module).__all__ for module in MODULES))
    pages = "".join(
        path.read_text("utf-8") for path in (Path(__file__).parents[2] / "docs/api").iterdir()
    )
    signatures = "".join(re.findall(r"```text\n[\w.]+(.*?)```", pages, re.DOTALL))
    assert set(re.findall(r"\b[A-Z][a-z]\w+", signatures)) - known == set()
