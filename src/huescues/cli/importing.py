"""Imports the agents and the variants that the command line names as `module:name`."""

from __future__ import annotations

import argparse
import functools
import os
import pkgutil
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

import huescues as hc


def seat_and_name(text: str) -> tuple[int, str]:
    """Read `1=module:factory`."""
    if not (found := re.fullmatch(r"(\d{1,9})=([\w.]+:[\w.]+)", text)):
        raise argparse.ArgumentTypeError(f"expected something like 1=my_agent:Agent, not {text!r}")
    return int(found[1]), found[2]


def factories(named: Iterable[tuple[int, str]]) -> dict[int, Callable[[int], Any]]:
    """Import each factory, from the current folder too, so that a wrong name fails at once."""
    found: dict[int, Callable[[int], Any]] = {}
    for seat, name in named:
        if seat in found:
            raise hc.SetupError(f"--bot names seat {seat} twice.")
        factory = _imported("--bot", name)
        if not callable(factory):
            raise hc.SetupError(f"--bot takes a class or function of a seed, which {name} is not.")
        # Workers get the name, since the factory itself may not pickle.
        found[seat] = functools.partial(_make, name)
    return found


def variant(spec: str, flag: str = "--variant") -> object:
    """Read `module:Class` or `module:Class:option=value`, and leave any other spec as it is."""
    if not (found := re.fullmatch(r"([\w.]+:[A-Z_][\w.]*)(?::(.*))?", spec)):
        return spec
    cls = _imported(flag, found[1])
    if not isinstance(cls, type):
        raise hc.SetupError(f"{flag} takes a class, which {found[1]} is not.")
    return cls, found[2] or ""


def classes(specs: Iterable[str]) -> list[type]:
    """Import the classes that a saved game needs, and that are not installed."""
    found = [variant(spec) for spec in specs]
    if any(not isinstance(one, tuple) for one in found):
        raise hc.SetupError(
            hc.Message(
                "A saved game has its variants already; --variant can only add a module:Class."
            )
        )
    return [one[0] for one in found if isinstance(one, tuple)]


def _imported(flag: str, name: str) -> Any:
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        hint = " Leave out the .py." if ".py:" in name else ""
        problem = f"{type(error).__name__}: {error}"
        raise hc.SetupError(f"{flag} cannot import {name} ({problem}).{hint}") from error


def _make(name: str, seed: int) -> Any:
    return pkgutil.resolve_name(name)(seed)
