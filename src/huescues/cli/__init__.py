"""The `huescues` command. This package is also the plugin that offers the terminal frontend."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module

import huescues as hc

COMMANDS = (
    "play",
    "daily",
    "replay",
    "rules",
    "variants",
    "preview",
    "check",
    "schema",
    "simulate",
)


@hc.hookimpl
def huescues_frontends() -> list[type]:
    """Offer the terminal frontend."""
    from .terminal import Terminal

    return [Terminal]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code."""
    from .console import complain
    from .signals import StopSignal, interruptible

    if sys.stderr is None:  # It was closed, and print would fall back on standard output.
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    try:
        with interruptible():
            return _run(argv)
    except KeyboardInterrupt as stop:
        with suppress(OSError):
            print(file=sys.stderr)
        return 128 + int(stop.args[0]) if isinstance(stop, StopSignal) else 130
    except BrokenPipeError:  # The reader has gone, as `head` does.
        return 141
    except (hc.HuesCuesError, OSError) as error:
        complain(error)
        return 2
    finally:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            try:
                stream.flush()
            except OSError:
                # Keep Python's last flush from failing too, with a traceback and its own exit code.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(argv: Sequence[str] | None) -> int:
    import argparse

    from .console import Console

    if sys.stdout is None:
        raise hc.SetupError("Standard output is closed; to discard it, send it to /dev/null.")
    parser = argparse.ArgumentParser(prog="huescues", description="Play and study Hues and Cues.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    # argparse would not notice that its help cannot be written.
    help_text = io.StringIO()
    try:
        with redirect_stdout(help_text):
            args = parser.parse_args(argv)
    finally:
        Console().write(help_text.getvalue())
    if args.version:
        Console().write(f"huescues {import_module('importlib.metadata').version('huescues')}\n")
        return 0
    if "run" not in args:
        parser.error(f"name a command: {', '.join(COMMANDS)}")
    code: int = args.run(args)
    return code
