"""The `huescues` command. This package is also the plugin that offers the terminal frontend."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

import huescues as hc

COMMANDS = ("play", "replay", "variants", "schema", "simulate")


@hc.hookimpl
def huescues_frontends() -> list[type]:
    """Offer the terminal frontend."""
    from .terminal import Terminal

    return [Terminal]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code."""
    import argparse

    from .console import complain

    parser = argparse.ArgumentParser(prog="huescues", description="Play and study Hues and Cues.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if args.version:
        print("huescues", import_module("importlib.metadata").version("huescues"))
        return 0
    if "run" not in args:
        parser.error(f"name a command: {', '.join(COMMANDS)}")
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python's last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (hc.HuesCuesError, OSError) as error:
        complain(error)
        return 2
    return code
