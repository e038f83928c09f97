"""List the house rules that are installed."""

from __future__ import annotations

import argparse
import json
import textwrap

import huescues as hc

from .console import Console, complain


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("--json", action="store_true", help="print the list as JSON")


def run(args: argparse.Namespace) -> int:
    """Print the variants, and then the plugins that could not be used."""
    faults: list[hc.PluginError] = []
    variants, console = hc.installed_variants(on_error=faults.append), Console()
    if args.json:
        console.write(json.dumps(hc.to_json(variants), indent=2) + "\n")
    else:
        for variant in variants:
            console.say(f"{variant.name}  [{variant.package}]")
            console.say(*(f"    {line}" for line in textwrap.wrap(variant.summary, 76)))
            console.say(*(f"    - {_describe(option)}" for option in variant.options))
        console.say("", "Use one like this: huescues play Ana Ben Cy --variant race:points=30")
    for fault in faults:
        complain(fault)
    return 0


def _describe(option: hc.OptionInfo) -> str:
    allowed = " | ".join(map(_spelt, option.choices)) or option.type
    default = "required" if option.required else f"default {_spelt(option.default) or 'empty'}"
    return f"{option.name}: {allowed}, {default}"


def _spelt(value: object) -> str:
    """Write a value as a spec takes it."""
    if isinstance(value, tuple):
        return "+".join(map(_spelt, value))
    return value if isinstance(value, str) else str(value).lower()
