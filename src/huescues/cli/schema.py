"""Print the JSON Schema of actions, events, views, errors and records."""

from __future__ import annotations

import argparse
import json

import huescues as hc

from .console import Console


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments, of which there are none."""


def run(args: argparse.Namespace) -> int:
    """Print the schema."""
    Console().write(json.dumps(hc.json_schema(), indent=2) + "\n")
    return 0
